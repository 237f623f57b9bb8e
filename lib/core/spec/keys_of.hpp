#pragma once

#include "core/spec/keys.hpp"

namespace showwork {

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

/// What a key holds if it is read into a T, and how it is read.
template <class T>
struct KeyType;

template <class T>
Type key_type() {
  return KeyType<T>::type();
}

/// Fails if the value is not a T.
template <class T>
T read_as(Node node) {
  return KeyType<T>::read(node);
}

template <Type (*TypeOf)(), auto Read>
struct PlainKeyType {
  static Type type() { return TypeOf(); }
  static auto read(Node node) { return (node.*Read)(); }
};

template <>
struct KeyType<bool> : PlainKeyType<type::truth, &Node::truth> {};
template <>
struct KeyType<Rational> : PlainKeyType<type::rational, &Node::rational> {};
template <>
struct KeyType<Number> : PlainKeyType<type::number, &Node::number> {};
template <>
struct KeyType<std::string> : PlainKeyType<type::name, &Node::name> {};
template <>
struct KeyType<Point> : PlainKeyType<type::point, &Node::point> {};
template <class T>
struct KeyType<std::optional<T>> : KeyType<T> {};

/// It has no type of its own, because the number of coordinates must be given: see type::vector.
template <>
struct KeyType<Vector> {
  static Vector read(Node node) { return node.vector(); }
};

template <std::integral T>
struct KeyType<T> {
  static Type type() { return type::integer(); }
  static T read(Node node) {
    if (!std::in_range<T>(node.integer())) node.fail("this number is out of range here");
    return static_cast<T>(node.integer());
  }
};

template <class T>
struct KeyType<std::vector<T>> {
  static Type type() { return type::list(key_type<T>()); }
  static std::vector<T> read(Node node) { return mapped(node, read_as<T>); }
};

/// Says more about the key that was declared last. Do not keep it.
class KeyDetails {
 public:
  explicit KeyDetails(Key& key) : key_(key) {}

  KeyDetails at_least(Rational bound);
  KeyDetails between(Rational least, Rational most);
  /// `json` is the value that it has when it is left out.
  KeyDetails or_default(std::string_view json);
  /// If it is left out, its member keeps its initial value. A std::optional needs no such call.
  KeyDetails may_be_left_out();

 private:
  Key& key_;
};

/// What one step of reading an object reads, and what it needs of the steps before it.
struct ReadingStep {
  /// The positions of its keys.
  std::size_t first = 0;
  std::size_t end = 0;
  /// Otherwise its reader gets the value of its one key.
  bool reads_object = true;
  bool sees_earlier = true;
};

/// Runs each of `steps` that an error does not stand in the way of, and adds its errors.
void take_steps(const KeySet& keys, const std::vector<ReadingStep>& steps, ErrorList& errors,
                const Callback<void(std::size_t step)>& take);

/// The keys of an object that is read into a T, each declared with the member that it fills:
///
///     keys.key("speed", &Ball::speed, "How fast it moves.").at_least(0).or_default("1");
///
/// They are read in the order that they are declared. A reading function takes a Node, and may take
/// `const T&` after it, to see what has been read so far.
template <class T>
class KeysOf : public KeySet {
 public:
  /// What it may hold follows from the member's type.
  template <class Member>
  KeyDetails key(std::string_view name, Member T::* member, std::string_view help) {
    return key(name, member, key_type<Member>(), help);
  }

  template <class Member>
  KeyDetails key(std::string_view name, Member T::* member, Type type, std::string_view help) {
    return key(name, member, std::move(type), read_as<Member>, help);
  }

  template <class Member, class Enum, std::size_t Count>
  KeyDetails key(std::string_view name, Member T::* member, const Keywords<Enum, Count>& words,
                 std::string_view help) {
    return key(name, member, words.type(), [words](Node word) { return words.read(word); }, help);
  }

  /// `reader` gets the key's value, which fits `type`.
  template <class Member, class Read>
  KeyDetails key(std::string_view name, Member T::* member, Type type, Read reader,
                 std::string_view help) {
    add_step({all().size(), all().size() + 1, false, !std::invocable<Read, Node>},
             assigning(member, reader));
    return KeyDetails(add({name, std::move(type), help, !is_optional<Member>}));
  }

  /// A key that may be left out. Its default is then the member's initial value, if it has one.
  KeyDetails option(std::string_view name, bool T::* member, std::string_view help) {
    return key(name, member, help).or_default(T().*member ? "true" : "false");
  }

  /// The same for a whole number from `limits[0]` to `limits[1]`.
  template <class Member>
  KeyDetails option(std::string_view name, Member T::* member, std::array<int, 2> limits,
                    std::string_view help) {
    KeyDetails details = key(name, member, help).between(limits[0], limits[1]);
    if constexpr (!is_optional<Member>) details.or_default(std::to_string(T().*member));
    return details;
  }

  template <class Enum, std::size_t Count>
  KeyDetails option(std::string_view name, Enum T::* member, const Keywords<Enum, Count>& words,
                    std::string_view help) {
    return key(name, member, words, help).or_default(fmt::format("\"{}\"", words[T().*member]));
  }

  /// A key that holds an object. `Keys` derives from KeysOf, and declares them in its constructor.
  template <class Keys, class Member>
  KeyDetails object(std::string_view name, Member T::* member, std::string_view help) {
    return key(name, member, type::object(declared<Keys>()), Keys::template read_by<Keys>, help);
  }

  /// Keys that depend on one another, and together give one member. `reader` gets the whole object.
  template <class Member, class Read>
  void keys(const KeySet& group, Member T::* member, Read reader) {
    keys(group, assigning(member, reader));
    steps_.back().sees_earlier = !std::invocable<Read, Node>;
  }

  /// The same, for keys that give several members.
  void keys(const KeySet& group, Callback<void(Node object, T&)> reader) {
    add_step({all().size(), all().size() + group.all().size()}, std::move(reader));
    include(group);
  }

  /// The same two, for a reader that is given its set of keys.
  template <class Member, class Result, std::derived_from<KeySet> Keys>
  void keys(Member T::* member, Result (*reader)(Node object, const Keys&)) {
    keys(declared<Keys>(), member, [reader](Node node) { return reader(node, declared<Keys>()); });
  }
  template <std::derived_from<KeySet> Keys>
  void keys(void (*reader)(Node object, const Keys&, T&)) {
    keys(declared<Keys>(), [reader](Node node, T& into) { reader(node, declared<Keys>(), into); });
  }

  /// Runs after the keys above it are read: to check them against each other, or to fill in what
  /// follows from them.
  void then(Callback<void(Node object, T&)> step) { add_step({}, std::move(step)); }

  /// `object` must fit these keys (see `validate`). Fails at whatever else is wrong with it.
  void read(Node object, T& into) const {
    for (std::size_t step = 0; step < steps_.size(); ++step) take(step, object, into);
  }

  template <std::derived_from<KeySet> Keys>
  static T read_by(Node object) {
    T result{};
    declared<Keys>().read(object, result);
    return result;
  }

  /// As the first `read`, but it goes on after an error, and `object` need not fit the keys that
  /// `errors` doubts. `into` is of no use unless `errors` stays empty.
  void read(Node object, T& into, ErrorList& errors) const {
    take_steps(*this, steps_, errors,
               [&](std::size_t step) { object.blame([&] { take(step, object, into); }); });
  }

 private:
  using Fill = Callback<void(Node, T&)>;

  void add_step(ReadingStep step, Fill fill) {
    steps_.push_back(step);
    fills_.push_back(std::move(fill));
  }

  void take(std::size_t position, Node object, T& into) const {
    const ReadingStep& step = steps_[position];
    const auto value = step.reads_object ? object : value_of(object, all()[step.first]);
    if (value) fills_[position](*value, into);
  }

  template <class Member, class Read>
  static auto assigning(Member T::* member, Read reader) {
    return [member, reader](Node node, T& into) {
      if constexpr (std::invocable<Read, Node>) {
        into.*member = std::invoke(reader, node);
      } else {
        into.*member = reader(node, std::as_const(into));
      }
    };
  }

  std::vector<ReadingStep> steps_;
  std::vector<Fill> fills_;
};

}  // namespace showwork
