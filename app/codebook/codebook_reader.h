#pragma once

#include "app/base/message.h"
#include "app/codebook/codebook.h"

#include <set>

namespace tiebreak {

/// The keys of a `direct_labels` entry that no question may have.
const std::set<std::string>& reservedKeys();

/// Throws an Error that names `origin` and the key at fault.
CodebookPtr parseCodebook(std::string_view json, const Message::Argument& origin);
CodebookPtr readCodebook(const QString& path);
/// Returns a codebook from resources/codebooks, or null for an unknown name.
CodebookPtr builtInCodebook(const QString& name);
/// Returns the codebook with the classes that the records' scores have, which amendments may since have changed.
CodebookPtr asScored(const CodebookPtr& codebook);

} // namespace tiebreak
