#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

using Fields = std::span<const Shape>;

/// The record of this one key, if it has a value.
Reading as_member(std::string_view key, const Reading& value) {
  return value ? Reading(Record{{std::string(key), *value}}) : std::nullopt;
}

/// Takes what stands between a key and its value. False if that is at most a space.
bool take_link(Reader& in, const Shape& value) {
  const bool is_marked =
      in.take_any(":", "=") || in.take_any("= : := -> => <- is are has to at") || take_dash(in);
  const bool has_lines = value.is_matrix || value.form == Form::record || value.form == Form::list;
  return (has_lines && in.take("\n")) || is_marked;
}

/// The value after a key: `= 3`, ` 3` or `(3)`.
Reading read_linked(Reader& in, const Shape& shape) {
  const bool has_note = in.at("(") && in.peek(in.group_size()).is_any(": =");  // `A (box):`.
  if (has_note) in.attempt(take_comment, List(), "");
  const bool is_linked = take_link(in, shape);
  if (!is_linked && !in.peek().spaced && !in.at("( [ { ~")) return std::nullopt;
  // In `a b = 3`, the b is another key, and not a symbol for the value.
  if (Reader key = in; !is_linked && key.take_name() && key.at("=")) return std::nullopt;
  if (Reading value = in.attempt(read_item, shape)) return value;
  if (!is_linked || !in.at_harmless()) return in.in_brackets(read_item, shape);
  while (in.at_harmless() || in.at(": ,")) in.skip();  // "a hexagon with the corners".
  return read_item(in, shape);
}

/// The first key, and any that share its value: `a = b = 4` or `a, b: 4`.
std::optional<List> read_keys(Reader& in, const Rule& read_one) {
  constexpr std::size_t most_listed = 50;
  const bool is_set_apart =
      in.follows("and") || (!in.previous().is_number() && !in.previous().is_word());
  const Reading first = read_one(in);
  if (!first) return std::nullopt;
  List keys{*first};
  for (Reader ahead = in; ahead.take("="); in = ahead) {
    const Reading key = read_one(ahead);
    if (!key || !ahead.at("=")) break;
    keys.push_back(*key);
  }
  List listed = keys;
  Reader ahead = in;
  while (is_set_apart && listed.size() < most_listed && ahead.take_any(", and &")) {
    const Reading key = read_one(ahead);
    if (!key) return keys;
    listed.push_back(*key);
  }
  if (!ahead.at("= :")) return keys;
  in = ahead;
  return listed;
}

/// The one name in `C(B) =`, `CB =` or `B ⊕ -R =`.
Reading read_key_in_formula(Reader& in) {
  const Vocabulary& names = in.lexicon().names;
  Reader formula = in.take_up_to("= : , ; \n");
  if (!in.at("= :") || formula.at("-")) return std::nullopt;
  std::set<const std::string*> found;
  while (!formula.done()) {
    const Token& word = formula.peek();
    const std::string* name = names.take(formula);
    if (name == nullptr) {
      if (word.is_word() && word.typed.starts_with('C')) name = names.find(word.typed.substr(1));
      const bool is_unknown = word.is_word() && word.text.size() > 1 && !formula.at_harmless();
      if (name == nullptr && (casts_doubt(word) || word.is_number() || is_unknown)) return {};
      formula.skip();
    }
    if (name != nullptr) found.insert(name);
  }
  return found.size() == 1 ? Reading(**found.begin()) : std::nullopt;
}

/// A map's key. The symbol that it has must not be that of another quantity: `f(s)` among d-values.
Reading read_map_key(Reader& in, const Shape& value) {
  const bool is_polygon = value.form == Form::record;
  if (Reading key = is_polygon ? in.attempt(read_key_in_formula) : std::nullopt) return key;
  std::string symbol;
  const std::string& own = in.field().name;
  const Reader start = in;
  Reading key = read_key(in, &symbol);
  if (!is_word_in(symbol, "f h") || own.size() != 1 || symbol == own) return key;
  return start.fail(fmt::format("this gives {}, and not {}", symbol, own));
}

/// An entry that is not a key and then its value: `(s, 7)`, `1b`, `9 for a`.
Reading read_other_entry(Reader& in, const Shape& value) {
  if (in.at("(") && !in.at_name() && in.peek(1).is_word()) {
    return in.in_brackets([&](Reader& pair) {
      const Reading key = read_map_key(pair, value);
      return as_pair(key, key && pair.take_any(", :") ? read_item(pair, value) : std::nullopt);
    });
  }
  const Token& next = in.peek(1);
  if (value.form == Form::name && in.peek().is_whole() && !next.spaced && next.is_word()) {
    const std::vector<std::string> pair = in.lexicon().names.take_joined(in);
    return pair.size() == 2 ? Reading(list_of(pair)) : std::nullopt;
  }
  const Reading item = in.at_name() || in.peek().is_word() ? std::nullopt : read_item(in, value);
  if (item && in.at("(")) return as_pair(in.in_brackets(read_map_key, value), item);
  if (!item || !in.take_any("for from in at with")) return std::nullopt;
  return as_pair(read_map_key(in, value), item);
}

/// Takes where a value came from: `via s`, or the `s` of `(s)`.
Reading take_parent(Reader& in) {
  in.skip_any("via from through by parent pred prev : =");
  return in.take_name();
}

/// One or more keys with a value, as a list of the keys and then that value.
Reading read_entry(Reader& in, const Shape& value) {
  if (Reading entry = in.attempt(read_other_entry, value)) return entry;
  std::optional<List> keys = read_keys(in, [&](Reader& key) { return read_map_key(key, value); });
  const Reading item = keys ? read_linked(in, value) : std::nullopt;
  if (!item) return std::nullopt;
  if (value.form == Form::number && !(in.at("via from through") && in.attempt(take_parent))) {
    in.in_brackets(take_parent);
  }
  keys->push_back(*item);
  return *std::move(keys);
}

Reading read_entries(const Shape& shape, Reader& in) {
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
      in.refuse(in_quotes(key.text()) + " is given twice, with different values");
    }
  }
  return record;
}

/// Takes the name of one of the fields: `V`, `|V|`, `#V`, `number of vertices`.
const Shape* take_field(Reader& in, Fields fields) {
  for (const auto& [spelling, key] : in.notation().keys) {
    const auto field = position_of(fields, key, &Shape::key);
    if (field && in.take_phrase(spelling)) return &fields[*field];
  }
  const bool is_barred = in.take("|");
  in.take_any_phrase("#|number of");
  const Shape* field = in.peek().is_word() ? field_named(in.peek().text, fields, {}) : nullptr;
  in.skip();
  return !is_barred || in.take("|") ? field : nullptr;
}

/// `free` or `not free`, for the field that is a yes or a no.
Reading read_flag(Reader& in, Fields fields) {
  const auto flag = position_of(fields, Form::truth, &Shape::form);
  const bool is_negated = in.take("not");
  for (const auto& [phrase, value] : in.notation().phrases) {
    if (!flag || !in.take_phrase(phrase)) continue;
    return as_member(fields[*flag].key, value.truth() != is_negated);
  }
  return std::nullopt;
}

/// "A for length and cost", "A is shortest", "A for all": a value, and the fields that have it.
Reading read_fields_after(Reader& in, Fields fields) {
  constexpr std::string_view links = "for is has on in the best wins most and also tie";
  Reader first = in.up_to("for is has wins turns tie ; \n");
  const Reading value = read_value(first, fields[0]);
  if (!value) return std::nullopt;
  Record members;
  const auto add = [&](const Shape& field) { members.push_back({std::string(field.key), *value}); };
  for (Reader next = in.after(in.until(first).size());; in = next) {
    while (next.take_any(links) || next.take(",")) continue;
    if (!next.follows(links) && !next.at("turns")) break;
    const bool is_all = members.empty() && next.take_any("all both every everything");
    const Shape* field = is_all ? nullptr : take_field(next, fields);
    if (is_all) std::ranges::for_each(fields, add);
    if (is_all && next.peek().is_word()) next.skip();  // "All four".
    if (field != nullptr) add(*field);
    if (!is_all && field == nullptr) break;
  }
  return members.empty() ? std::nullopt : Reading(members);
}

/// `V = 7` or `7 vertices`, as a record with one member.
Reading read_member(Fields fields, Reader& in) {
  if (in.take("with")) in.take_any("a one");
  if (const Shape* field = in.attempt(take_field, fields)) {
    const Reading value = read_linked(in, *field);
    Reader noun = in;
    const bool is_repeated = value && field->is_count && take_field(noun, fields) == field;
    if (is_repeated && !noun.at("= :") && !noun.peek().is_number()) in = noun;
    return as_member(field->key, value);
  }
  const bool may_be_last = in.run().is_lenient && holds_names(fields[0]);
  if (Reading some = may_be_last ? in.attempt(read_fields_after, fields) : std::nullopt) {
    return some;
  }
  const auto count = in.peek().is_number() ? read_number(in) : read_quantity(in);
  const Shape* field = count ? take_field(in, fields) : nullptr;
  const bool is_counted = field != nullptr && (field->is_count || field->key == "processed");
  return is_counted ? as_member(field->key, *count) : std::nullopt;
}

/// The fields that are needed, in their order and with no names.
Reading read_unnamed(Reader& in, Fields fields) {
  const auto needed = std::ranges::count(fields, false, &Shape::optional);
  if (needed == 1) return as_member(fields.front().key, read_value(in, fields.front()));
  Shape tuple = shape::tuple({fields.begin(), fields.begin() + needed});
  tuple.is_interval = needed == 2 && fields[0].key == "from";
  const Reading values = read_tuple(in, tuple);
  if (!values) return std::nullopt;
  return mapped(values->list(), [&](const Value& value, std::size_t i) {
    return Member{std::string(fields[i].key), value};
  });
}

Reading read_fields(Fields fields, Reader& in) {
  static const Shape members = shape::map(shape::number());
  Record given;
  const Rule read_new_member = [&](Reader& one) -> Reading {
    one.ends_with_line = in.ends_with_line;
    Reading member = one.attempt(std::bind_front(read_member, fields));
    if (!member) member = one.attempt(read_flag, fields);
    if (!member && given.empty()) {
      one.is_item = in.is_item;
      member = read_unnamed(one, fields);
    }
    // A field that comes again begins the next record.
    if (!member || find(given, member->record().front().key) != nullptr) return std::nullopt;
    append(given, member->record());
    return member;
  };
  if (!in.sees(read_new_member)) return std::nullopt;  // A record has no markers of its own.
  given.clear();
  Reader all = in;
  all.ends_with_line = false;
  read_items(all, members, read_new_member);
  in.move_to(all.position());
  Record record;
  for (const Shape& field : fields) {
    const Value* value = find(given, field.key);
    if (value == nullptr && !field.optional) return in.needs(field.key);
    if (value != nullptr) record.push_back({std::string(field.key), *value});
  }
  return record;
}

/// A row's first field: `ap`, `edge ap`, `W(a, p)`.
Reading read_row_key(const Shape& shape, Reader& in) {
  while (in.at_harmless() && in.peek(1).spaced) in.skip();
  if (in.peek().is_word() && in.peek(1).opens() && !in.peek(1).spaced && !in.at_name()) in.skip();
  Reader key = in.up_to("= : \n");
  key.is_item = true;
  Reading value = read_value(key, shape);
  in.move_to(key.position());
  return value;
}

/// Takes a word for a window that is empty.
bool take_closed_window(Reader& in, Fields fields) {
  in.skip_any("so is it =>");
  return fields[0].key == "from" &&
         (in.take_any("closed blocked") || in.take_phrase("too narrow") ||
          read_nothing(in, shape::list(shape::number())));
}

/// Takes "measured from a", where the edge begins at a.
bool take_origin(Reader& in, const Value& edge) {
  in.skip_any("measured units");
  return edge.is<List>() && in.take("from") && read_name(in, shape::name()) == edge[0];
}

/// The rows that one line gives: one for each of its keys, or none if it says that there is none.
Reading read_row(const Shape& record, Reader& in) {
  const Shape& label = record.members.front();
  const Fields rest = std::span(record.members).subspan(1);
  const bool is_lone = rest.size() == 1;
  const auto keys = read_keys(in, std::bind_front(read_row_key, std::cref(label)));
  if (!keys) return std::nullopt;
  if (!in.previous().closes() || is_named(label) || !in.take(",")) take_link(in, rest[0]);
  if (is_lone && in.follows(":")) in.take("\n");  // A long row may have been wrapped here.
  if (in.attempt(take_closed_window, rest)) return List();
  const Rule read_rest = std::bind_front(is_lone ? read_member : read_fields, rest);
  Reading fields = is_lone ? as_member(rest[0].key, in.attempt(read_value, rest[0])) : std::nullopt;
  if (!fields) fields = maybe_bracketed(in, read_rest);
  if (!fields) return std::nullopt;
  const Record& given = fields->record();
  if (!in.attempt(take_origin, keys->front())) in.in_brackets(take_origin, keys->front());
  if (in.in_brackets(take_closed_window, rest) || in.attempt(take_closed_window, rest)) {
    return given[0].value.number() < given[1].value.number() ? std::nullopt : Reading(List());
  }
  return list_of(*keys, [&](const Value& key) {
    Record row{{std::string(label.key), key}};
    append(row, given);
    return row;
  });
}

}  // namespace

const Shape* field_named(std::string_view word, Fields fields, const Notation& notation) {
  for (const auto& [spelling, key] : notation.keys) {
    if (word == spelling) word = key;
  }
  if (word == "vertex" || word == "verts") word = "vertices";
  if (word == "quads" || word == "triangles") word = "faces";
  if (word.ends_with('y')) word.remove_suffix(1);  // "boundary".
  const auto begins = [&](const Shape& field) { return field.key.starts_with(word); };
  return !word.empty() && count_if(fields, begins) == 1 ? first_where(fields, begins) : nullptr;
}

Reading read_map(Reader& in, const Shape& shape) {
  const Rule read_all = std::bind_front(read_entries, std::cref(shape));
  if (Reading map = in.attempt(maybe_bracketed, read_all)) return map;
  const std::vector<std::string>& names = in.lexicon().names.names();
  // A lone polygon needs no key.
  if (names.size() == 1 && shape.item().form == Form::record) {
    return as_member(names.front(), read_item(in, shape.item()));
  }
  // Values alone may be in the order of the names, unless the text has its own.
  if (!in.run().is_lenient) return std::nullopt;
  for (Reader rest = in; !rest.done(); rest.skip()) {
    if (rest.at_name() && rest.peek().is_word()) return std::nullopt;
  }
  const Reading values = read_list(in, shape::list(shape.item()));
  if (!values || values->list().size() != names.size()) return std::nullopt;
  return mapped(names, [&](auto& name, std::size_t i) { return Member{name, (*values)[i]}; });
}

Reading read_rows(Reader& in, const Shape& shape) {
  return maybe_bracketed(in, [&](Reader& all) {
    const auto lines = read_items(all, shape, std::bind_front(read_row, std::cref(shape.item())));
    return lines ? Reading(lines->flat()) : std::nullopt;
  });
}

Reading read_record(Reader& in, const Shape& shape) {
  return maybe_bracketed(in, std::bind_front(read_fields, Fields(shape.members)));
}

}  // namespace showwork
