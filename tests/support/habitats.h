#pragma once

#include "app/codebook/amendment.h"
#include "tests/support/sandbox.h"

namespace tiebreak::test {

/// A synthetic source with two teachers, a single question "habitat" (bog, fen, rock), a multi question "traits" (wet,
/// green, tall) and a flag "keep". Teacher a scores every record 0.3, 0.3 and 0.4 on the habitats.
QString habitats(const Sandbox& sandbox, const QString& name = "h.jsonl", int size = 12);

/// Stores the amendment and puts it in force.
void amend(Review& review, const Amendment& amendment);
void rename(Review& review, const QString& request);
/// The first amendment has the number 1.
void setUndone(Review& review, std::size_t number, bool isUndone = true);

/// Fills in a workbook as a coder would. `answersFor` gets a record's id, and gives the cells to fill by their
/// headings.
void fillWorkbook(const QString& path, const std::function<Json(const std::string&)>& answersFor);

} // namespace tiebreak::test
