// The only file that includes Mustache.
#include "report/template.hpp"

#include <kainjow/mustache.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace sim {
namespace {

namespace mustache = kainjow::mustache;

mustache::data data_of(const Value& value) {
  if (value.is(Value::Type::text)) return value.text;
  if (value.is(Value::Type::integer)) return cat(value.integer);
  if (value.is(Value::Type::real)) return fixed(value.real, 1);
  if (value.is(Value::Type::boolean) || value.is(Value::Type::null)) return value.integer != 0;
  mustache::data data(value.is(Value::Type::list) ? mustache::data::type::list
                                                  : mustache::data::type::object);
  for (const Value& item : value.items) {
    if (data.is_list())
      data.push_back(data_of(item));
    else
      data.set(item.key, data_of(item));
  }
  return data;
}

}  // namespace

struct Template::Parsed {
  mustache::mustache tree;
};

Template::Template(const char* source) : parsed_(new Parsed{std::string(source)}) {
  if (!parsed_->tree.is_valid()) throw Failure(parsed_->tree.error_message());
  parsed_->tree.set_custom_escape(
      [](const std::string& text) { return mustache::html_escape(printable(text)); });
}

Template::~Template() = default;

std::string Template::render(const Value& data) const {
  return parsed_->tree.render(data_of(data));
}

std::string Template::render(const Value& data, std::initializer_list<Slot> slots) const {
  const std::string frame = render(data);
  std::string page;
  std::size_t done = 0;
  for (const Slot& slot : slots) {
    const std::string mark = cat("<!--", slot.name, "-->");
    const std::size_t at = frame.find(mark, done);
    if (at == std::string::npos) continue;
    slot.append(page.append(frame, done, at - done));
    done = at + mark.size();
  }
  return std::move(page.append(frame, done));
}

std::string html_page(const std::string& title, std::string body) {
  const Template page(
#include "page.html.inc"
  );
  const auto add_body = [&](std::string& head) { head = std::move(body.insert(0, head)); };
  return page.render(Value::table({{"title", title}}), {{"body", add_body}});
}

}  // namespace sim
