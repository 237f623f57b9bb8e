
#include <charconv>

#include "kinds/framework/common_keys.hpp"
#include "output/authored/markdown_reader.hpp"
#include "output/solution/page.hpp"

namespace showwork {
namespace {

struct WordingFileKeys : KeySet {
  Key file = required("file", type::text(), "A file of text, relative to this one.");
};

/// Where the byte at `offset` of a JSON string is written, in spite of the escapes before it.
Place place_within(Node string, std::size_t offset) {
  Place place = string.place();
  const std::string& json = place.source->text;
  if (place.offset >= json.size() || json[place.offset] != '"') return place;
  std::size_t at = place.offset + 1;
  for (std::size_t bytes = 0; bytes < offset && at < json.size(); ++bytes) {
    if (json.compare(at, 2, "\\u") != 0 || at + 6 > json.size()) {
      at += json[at] == '\\' ? 2 : 1;
      continue;
    }
    unsigned code = 0;
    std::from_chars(&json[at + 2], &json[at + 6], code, 16);
    const bool is_half = code >= 0xD800 && code < 0xE000;
    if (code >= 0x80) bytes += code < 0x800 || is_half ? 1 : 2;
    at += 6;
  }
  place.offset = std::min(at, json.size());
  return place;
}

Text quotation_of(Node value) {
  if (value.is_object()) throw Error("this has keys of its own; quote one of them, after a dot");
  if (value.is_list()) {
    std::vector<Text> items = mapped(value, quotation_of);
    const bool is_point =
        !items.empty() && all_of(items, [](const Text& item) { return item.spans().size() == 1; });
    return is_point ? compose("$({})$", joined(std::move(items))) : joined(std::move(items));
  }
  if (value.is_null()) return "none";
  if (value.type() == JsonType::truth) return value.truth() ? "yes" : "no";
  const std::string_view text = value.text();
  const bool is_number =
      value.type() == JsonType::number ||
      (text.find_first_of("0123456789") < text.size() &&
       replace_all(text, "sqrt", "").find_first_not_of("0123456789+-*/.() ") == std::string::npos);
  return is_number ? Text(value.number()) : name(text);
}

/// Follows a path such as "obstacles.0.name".
std::optional<Node> value_at(Node owner, std::string_view path, const KeySet* keys) {
  std::optional<Node> value = owner;
  for (const std::string_view step : split(path, '.')) {
    const auto position = whole_number(step);
    if (const Key* key = keys == nullptr ? nullptr : keys->find(step)) {
      value = value_of(*value, *key);
    } else if (value->is_object()) {
      value = value->member(step);
    } else {
      value =
          position && *position < value->size() ? std::optional((*value)[*position]) : std::nullopt;
    }
    if (!value) break;
    keys = nullptr;
  }
  return value;
}

}  // namespace

Type type::wording(Type in_place) {
  return either({std::move(in_place), object(declared<WordingFileKeys>())})
      .shown_as(R"(text or {"file"})");
}

std::string source_of_wording(Node words) {
  if (!words.is_object()) return std::string(words.text());
  return words[declared<WordingFileKeys>().file].file().text;
}

Wording read_wording(Node words, Node owner, const KeySet* keys) {
  std::shared_ptr<const Source> file;
  if (words.is_object()) {
    file = std::make_shared<Source>(words[declared<WordingFileKeys>().file].file());
  }
  Wording wording{file ? file->text : std::string(words.text())};
  if (wording.source.empty()) return wording;
  const auto& common = declared<CommonKeys>();
  if (!owner[common.markdown].truth()) {
    add_statement(wording.steps, wording.source);
    return wording;
  }
  const auto place_of = [&](std::size_t offset) {
    return file ? Place{file, offset} : place_within(words, offset);
  };
  const auto quote = [&](std::string_view path) -> std::optional<Text> {
    auto value = value_at(owner, path, keys);
    if (const auto more = owner.find(common.quotes); more && !value) {
      value = value_at(*more, path, nullptr);
    }
    return value ? std::optional(quotation_of(*value)) : std::nullopt;
  };
  wording.steps = read_markdown(wording.source, {place_of, quote});
  return wording;
}

}  // namespace showwork
