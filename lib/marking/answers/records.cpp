

#include "core/base/strings.hpp"
#include "marking/answers/grammar.hpp"
#include "marking/answers/words.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

/// Takes what stands between a key and its value. A space is enough.
void take_link(Reader& in, const Shape& value) {
  const bool is_marked = in.take_any("= : := -> => <- is are to at") || take_dash(in);
  if (is_marked && in.previous().is(":")) in.take("=");
  if (value.is_matrix || value.form == Form::record || value.form == Form::list) in.take("\n");
}

/// The value after a key: `= 3`, ` 3` or `(3)`.
Reading read_linked(Reader& in, const Shape& shape) {
  const Token* start = in.position();
  take_link(in, shape);
  const bool is_linked = in.position() != start;
  if (!is_linked && !in.peek().spaced && !in.peek().opens() && !in.peek().is("~")) {
    return std::nullopt;
  }
  // In `a b = 3`, the b is another key, and not a symbol for the value.
  if (Reader key = in;
      !is_linked && in.lexicon().names.take(key) != nullptr && key.peek().is("=")) {
    return std::nullopt;
  }
  if (Reading value = in.attempt(read_item, shape)) return value;
  if (Reader words = in; is_linked && words.at_harmless()) {  // "a hexagon with the corners".
    while (words.at_harmless() || words.peek().is_any(": ,")) words.skip();
    if (Reading value = read_item(words, shape)) {
      in = words;
      return value;
    }
  }
  return in.in_brackets([&](Reader& inner) { return read_item(inner, shape); });
}

/// The first key, and any that share its value: `a = b = 4` or `a, b: 4`.
std::optional<List> read_keys(Reader& in, const Rule& read_one) {
  const bool is_set_apart =
      !in.previous().is_number() && (!in.previous().is_word() || in.previous().is("and"));
  const Reading first = read_one(in);
  if (!first) return std::nullopt;
  List keys{*first};
  for (Reader ahead = in; ahead.take("="); in = ahead) {
    const Reading key = read_one(ahead);
    if (!key || !ahead.peek().is("=")) break;
    keys.push_back(*key);
  }
  List listed = keys;
  Reader ahead = in;
  constexpr std::size_t most_listed = 50;
  while (is_set_apart && listed.size() < most_listed && ahead.take_any(", and &")) {
    const Reading key = read_one(ahead);
    if (!key) return keys;
    listed.push_back(*key);
  }
  if (!ahead.peek().is_any("= :")) return keys;
  in = ahead;
  return listed;
}

/// The one name in `C(B) =`, `CB =` or `B ⊕ -R =`.
Reading read_key_in_formula(Reader& in) {
  const Vocabulary& names = in.lexicon().names;
  Reader formula = in.up_to("= : , ; \n");
  if (!in.peek(formula.rest().size()).is_any("= :") || in.peek().is("-")) return std::nullopt;
  const std::string* only = nullptr;
  while (!formula.done()) {
    const std::string* name = names.take(formula);
    const Token& word = formula.peek();
    if (name == nullptr && word.is_word() && word.typed.starts_with('C')) {
      name = names.find(word.typed.substr(1));
      if (name != nullptr) formula.skip();
    }
    if (name != nullptr && only != nullptr && name != only) return std::nullopt;
    if (name != nullptr) {
      only = name;
    } else if (is_hedge(word) || is_negation(word) || word.is_number() ||
               (word.is_word() && word.text.size() > 1 && !formula.at_harmless())) {
      return std::nullopt;
    } else {
      formula.skip();
    }
  }
  in.move_to(formula.position());
  return only != nullptr ? Reading(*only) : std::nullopt;
}

/// A map's key. The symbol that it has must not be that of another quantity: `f(s)` among d-values.
Reading read_map_key(Reader& in, const Shape& value) {
  if (value.form == Form::record) {
    if (Reading key = in.attempt(read_key_in_formula)) return key;
  }
  std::string symbol;
  const Reader start = in;
  Reading key = read_key(in, &symbol);
  if (key && Token{.text = symbol}.is_any("f h") && in.field().name.size() == 1 &&
      symbol != in.field().name) {
    return start.fail(fmt::format("this gives {}, and not {}", symbol, in.field().name));
  }
  return key;
}

/// An entry that is not a key and then its value: `(s, 7)`, `1b`, `9 for a`.
Reading read_other_entry(Reader& in, const Shape& value) {
  if (in.peek().is("(") && !in.at_name() && in.peek(1).is_word()) {
    return in.in_brackets([&](Reader& pair) -> Reading {
      const Reading key = read_map_key(pair, value);
      const Reading item = key && pair.take_any(", :") ? read_item(pair, value) : std::nullopt;
      return item ? Reading(List{*key, *item}) : std::nullopt;
    });
  }
  if (value.form == Form::name && in.peek().is_whole() && !in.peek(1).spaced &&
      in.peek(1).is_word()) {
    const std::vector<std::string> pair = in.lexicon().names.take_joined(in);
    return pair.size() == 2 ? Reading(list_of(pair)) : std::nullopt;
  }
  const Reading item = in.at_name() || in.peek().is_word() ? std::nullopt : read_item(in, value);
  const Reading key =
      item && in.take_any("for from in at with") ? read_map_key(in, value) : std::nullopt;
  return key ? Reading(List{*key, *item}) : std::nullopt;
}

/// Takes where a value came from: `via s`, `(s)`.
bool take_parent(Reader& in) {
  const auto take_name = [](Reader& from) {
    while (from.take_any("via from through by parent pred prev : =")) continue;
    return from.lexicon().names.take(from) != nullptr;
  };
  return in.peek().is_any("via from through") ? take_name(in) : in.in_brackets(take_name);
}

/// One or more keys with a value, as a list of the keys and then that value.
Reading read_entry(Reader& in, const Shape& value) {
  if (Reading entry = in.attempt(read_other_entry, value)) return entry;
  std::optional<List> keys = read_keys(in, [&](Reader& key) { return read_map_key(key, value); });
  const Reading item = keys ? read_linked(in, value) : std::nullopt;
  if (!item) return std::nullopt;
  if (value.form == Form::number) in.attempt(take_parent);
  keys->push_back(*item);
  return *std::move(keys);
}

Reading read_entries(Reader& in, const Shape& shape) {
  const auto entries =
      read_items(in, shape, [&](Reader& one) { return read_entry(one, shape.item()); });
  if (!entries) return std::nullopt;
  Record record;
  std::map<std::string_view, const Value*> seen;
  for (const Value& entry : entries->values) {
    const Value& value = entry.list().back();
    for (const Value& key : std::span(entry.list()).first(entry.list().size() - 1)) {
      const auto [known, is_new] = seen.emplace(key.text(), &value);
      if (is_new) record.push_back({key.text(), value});
      if (*known->second == value) continue;
      throw Misreading(in.here(), in_quotes(key.text()) + " is given twice, with different values");
    }
  }
  return record;
}

/// Takes the name of one of the fields: `V`, `|V|`, `#V`, `number of vertices`.
const Shape* take_field(Reader& in, std::span<const Shape> fields) {
  for (const auto& [spelling, key] : in.notation().keys) {
    const auto field = std::ranges::find(fields, key, &Shape::key);
    if (field != fields.end() && in.take_phrase(spelling)) return &*field;
  }
  const bool is_barred = in.take("|");
  if (!in.take("#")) in.take_phrase("number of");
  const Shape* field = in.peek().is_word() ? field_named(in.peek().text, fields, {}) : nullptr;
  in.skip();
  return !is_barred || in.take("|") ? field : nullptr;
}

/// `free` or `not free`, for the field that is a yes or a no.
Reading read_flag(Reader& in, std::span<const Shape> fields) {
  const auto flag = std::ranges::find(fields, Form::truth, &Shape::form);
  if (flag == fields.end()) return std::nullopt;
  const bool is_negated = in.take("not");
  for (const auto& [phrase, value] : in.notation().phrases) {
    if (in.take_phrase(phrase)) {
      return Record{{std::string(flag->key), value.truth() != is_negated}};
    }
  }
  return std::nullopt;
}

/// `V = 7` or `7 vertices`, as a record with one member.
Reading read_member(Reader& in, std::span<const Shape> fields) {
  if (in.take("with")) in.take_any("a one");
  if (const Shape* field = in.attempt(take_field, fields)) {
    Reading value = read_linked(in, *field);
    if (Reader noun = in; value && field->is_count && take_field(noun, fields) == field &&
                          !noun.peek().is_any("= :") && !noun.peek().is_number()) {
      in = noun;
    }
    return value ? Reading(Record{{std::string(field->key), *std::move(value)}}) : std::nullopt;
  }
  const auto count = read_quantity(in);
  const Shape* field = count ? take_field(in, fields) : nullptr;
  if (field == nullptr || (!field->is_count && field->key != "processed")) return std::nullopt;
  return Record{{std::string(field->key), *count}};
}

/// The fields that are needed, in their order and with no names.
std::optional<Record> read_unnamed(Reader& in, std::span<const Shape> fields) {
  const auto needed = std::ranges::count(fields, false, &Shape::optional);
  if (needed == 1) {
    Reading value = read_value(in, fields.front());
    if (!value) return std::nullopt;
    return Record{{std::string(fields.front().key), *std::move(value)}};
  }
  Shape tuple = shape::tuple({fields.begin(), fields.begin() + needed});
  tuple.is_interval = needed == 2 && fields[0].key == "from";
  const Reading values = read_tuple(in, tuple);
  if (!values) return std::nullopt;
  Record record;
  for (const Value& value : values->list()) {
    record.push_back({std::string(fields[record.size()].key), value});
  }
  return record;
}

Reading read_fields(Reader& in, std::span<const Shape> fields) {
  static const Shape members = shape::map(shape::number());
  Record given;
  const Rule read_new_member = [&](Reader& one) -> Reading {
    one.ends_with_line = in.ends_with_line;
    Reading member = one.attempt(read_member, fields);
    if (!member) member = one.attempt(read_flag, fields);
    if (!member && given.empty()) {
      one.is_item = in.is_item;
      if (auto unnamed = read_unnamed(one, fields)) member = *std::move(unnamed);
    }
    // A field that comes again begins the next record.
    if (!member || find(given, member->record().front().key) != nullptr) return std::nullopt;
    given.insert(given.end(), member->record().begin(), member->record().end());
    return member;
  };
  // A record has no markers of its own.
  if (Reader first = in; !read_new_member(first)) return std::nullopt;
  given.clear();
  Reader all = in;
  all.ends_with_line = false;
  read_items(all, members, read_new_member);
  in.move_to(all.position());
  Record record;
  for (const Shape& field : fields) {
    if (const Value* value = find(given, field.key)) {
      record.push_back({std::string(field.key), *value});
    } else if (!field.optional) {
      return in.needs(field.key);
    }
  }
  return record;
}

/// A row's first field: `ap`, `edge ap`, `W(a, p)`.
Reading read_row_key(Reader& in, const Shape& shape) {
  while (in.at_harmless() && in.peek(1).spaced) in.skip();
  if (in.peek().is_word() && in.peek(1).opens() && !in.peek(1).spaced && !in.at_name()) in.skip();
  Reader key = in.up_to("= : \n");
  key.is_item = true;
  Reading value = read_value(key, shape);
  in.move_to(key.position());
  return value;
}

/// The rows that one line gives: one for each of its keys, or none if it says that there is none.
Reading read_row(Reader& in, const Shape& record) {
  const Shape& label = record.members.front();
  const auto rest = std::span(record.members).subspan(1);
  const auto keys = read_keys(in, [&](Reader& key) { return read_row_key(key, label); });
  if (!keys) return std::nullopt;
  if (!in.previous().closes() || is_named(label) || !in.take(",")) take_link(in, rest[0]);
  // A long row may have been wrapped here.
  if (rest.size() == 1 && in.previous().is(":")) in.take("\n");
  const auto take_closed = [&](Reader& word) {
    while (word.take_any("so is it =>")) continue;
    return rest[0].key == "from" &&
           (word.take_any("closed blocked") || word.take_phrase("too narrow") ||
            read_nothing(word, shape::list(shape::number())));
  };
  if (in.attempt(take_closed)) return List();
  Reading fields = rest.size() == 1 ? in.attempt(read_value, rest[0]) : std::nullopt;
  if (fields) {
    fields = Record{{std::string(rest[0].key), *std::move(fields)}};
  } else {
    fields = maybe_bracketed(in, [&](Reader& all) {
      return rest.size() == 1 ? read_member(all, rest) : read_fields(all, rest);
    });
  }
  if (!fields) return std::nullopt;
  const auto take_origin = [&](Reader& from) {
    const auto* ends = std::get_if<List>(&keys->front().content());
    while (from.take_any("measured units")) continue;
    return ends != nullptr && from.take("from") && read_name(from, shape::name()) == ends->front();
  };
  if (!in.attempt(take_origin)) in.in_brackets(take_origin);
  if (Reader note = in; note.in_brackets(take_closed) || note.attempt(take_closed)) {
    if (fields->record()[0].value.number() < fields->record()[1].value.number()) {
      return std::nullopt;
    }
    in = note;
    return List();
  }
  return list_of(*keys, [&](const Value& key) {
    Record row = fields->record();
    row.insert(row.begin(), {std::string(label.key), key});
    return row;
  });
}

}  // namespace

const Shape* field_named(std::string_view word, std::span<const Shape> fields,
                         const Notation& notation) {
  for (const auto& [spelling, key] : notation.keys) {
    if (word == spelling) word = key;
  }
  if (word == "vertex" || word == "verts") word = "vertices";
  if (word == "quads" || word == "triangles") word = "faces";
  if (word.ends_with('y')) word.remove_suffix(1);  // "boundary".
  const auto begins = [&](const Shape& field) { return field.key.starts_with(word); };
  const auto field = std::ranges::find_if(fields, begins);
  return !word.empty() && count_if(fields, begins) == 1 ? &*field : nullptr;
}

Reading read_map(Reader& in, const Shape& shape) {
  const Rule read_all = [&](Reader& content) { return read_entries(content, shape); };
  if (Reading map = in.attempt(maybe_bracketed, read_all)) return map;
  // A lone polygon needs no key.
  const std::vector<std::string>& names = in.lexicon().names.names();
  if (names.size() != 1 || shape.item().form != Form::record) return std::nullopt;
  Reading value = read_item(in, shape.item());
  return value ? Reading(Record{{names.front(), *std::move(value)}}) : std::nullopt;
}

Reading read_rows(Reader& in, const Shape& shape) {
  return maybe_bracketed(in, [&](Reader& content) -> Reading {
    const auto lines =
        read_items(content, shape, [&](Reader& one) { return read_row(one, shape.item()); });
    if (!lines) return std::nullopt;
    List rows;
    for (const Value& line : lines->values) {
      rows.insert(rows.end(), line.list().begin(), line.list().end());
    }
    return rows;
  });
}

Reading read_record(Reader& in, const Shape& shape) {
  return maybe_bracketed(in, [&](Reader& content) { return read_fields(content, shape.members); });
}

}  // namespace showwork
