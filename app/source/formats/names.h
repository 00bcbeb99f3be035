#pragma once

#include "app/base/json/json.h"

#include <vector>

/// The names under which databases and reference managers keep a reference's fields. resources/formats/names.json lists
/// them, so a new export needs no code.
namespace tiebreak {

/// Returns a section of names.json, or null if there is no such section.
const Json& knownNames(std::string_view section);
/// A heading in lower case and with only its letters, digits and dots, so that its spellings compare equal.
std::string plainName(std::string_view heading);
/// The entry of "exports" whose marks are all among these headings, or null.
const Json& exportWith(const std::vector<std::string>& headings);

/// Gives a field its usual form: `year` a number, `doi` bare, `authors` and `keywords` lists, and any other one text.
/// Returns null if the texts hold no such value.
Json referenceValue(std::string_view field, const std::vector<std::string>& texts);
/// Adds `pages` if the record lacks it, from `first_page` and `last_page` in `found`, and then the rest of `found`.
void addReferenceFields(Json found, Json& record);

} // namespace tiebreak
