#pragma once

#include "app/base/json/json.h"
#include "app/codebook/amendment.h"

/// The names of a question, class or teacher in a codebook's JSON.
namespace tiebreak {

/// An entry is either an object with a "key", or just the key.
std::string entryKey(const Json& entry);
/// Compares without regard to case.
bool isSameName(std::string_view first, std::string_view second);
/// The entry has a label only if that cannot be derived from the key.
Json entryNamed(const Amendment::Name& name);
/// Returns the name's key and its label.
std::vector<std::string> spellingsOf(const Amendment::Name& name);

/// Adds the names to the entry's `list`, which is "formerly" or "merged".
void rememberNames(Json& entry, const char* list, const std::vector<std::string>& names);
/// Takes the name out of both of those lists.
void forgetName(Json& entry, const Amendment::Name& name);
/// Whether the entry has this key, once had it, or took in the entry that had it.
bool standsFor(const Json& entry, const std::string& key);

} // namespace tiebreak
