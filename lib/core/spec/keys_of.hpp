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

/// Keys, with the steps that read them into an object. It is the part of KeysOf that does not
/// depend on that object's type, and so is compiled only once.
class KeyReader : public KeySet {
 public:
  /// `object` must fit these keys (see `validate`). Fails at whatever else is wrong with it.
  void fill(Node object, void* into) const;
  /// The same, but it goes on after an error, and `object` need not fit the keys that `errors`
  /// doubts. `into` is of no use unless `errors` stays empty.
  void fill(Node object, void* into, ErrorList& errors) const;

 protected:
  using Fill = Callback<void(Node, void* into)>;

  /// `sees_earlier` if `how` looks at what has been read so far.
  KeyDetails add_key(std::string_view name, Type type, std::string_view help, bool is_required,
                     Fill how, bool sees_earlier);
  /// `how` gets the whole object.
  void add_group(const KeySet& group, Fill how, bool sees_earlier = true);

 private:
  struct Step {
    /// The positions of its keys.
    std::size_t first;
    std::size_t end;
    /// Otherwise it gets the value of its one key.
    bool reads_object;
    bool sees_earlier;
    Fill fill;
  };

  void take(const Step& step, Node object, void* into) const;

  std::vector<Step> steps_;
};

/// The keys of an object that is read into a T, each declared with the member that it fills:
///
///     keys.key("speed", &Ball::speed, "How fast it moves.").at_least(0).or_default("1");
///
/// They are read in the order that they are declared. A reading function takes a Node, and may take
/// `const T&` after it, to see what has been read so far.
template <class T>
class KeysOf : public KeyReader {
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
    return add_key(name, std::move(type), help, !is_optional<Member>, assigning(member, reader),
                   looks_back<Read>);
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
    add_group(group, assigning(member, reader), looks_back<Read>);
  }

  /// The same, for keys that give several members.
  template <class Read>
  void keys(const KeySet& group, Read reader) {
    add_group(group, [reader = std::move(reader)](Node node, void* into) {
      reader(node, *static_cast<T*>(into));
    });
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
  template <class Check>
  void then(Check step) {
    keys(KeySet(), std::move(step));
  }

  void read(Node object, T& into) const { fill(object, &into); }

  template <std::derived_from<KeySet> Keys>
  static T read_by(Node object) {
    T result{};
    declared<Keys>().read(object, result);
    return result;
  }

 private:
  template <class Read>
  static constexpr bool looks_back = !std::invocable<Read, Node>;

  template <class Member, class Read>
  static Fill assigning(Member T::* member, Read reader) {
    return [member, reader](Node node, void* object) {
      T& into = *static_cast<T*>(object);
      if constexpr (looks_back<Read>) {
        into.*member = reader(node, std::as_const(into));
      } else {
        into.*member = apply_at(reader, node);
      }
    };
  }
};

}  // namespace showwork
