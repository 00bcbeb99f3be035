#pragma once

#include "tests/support/sandbox.h"

namespace tiebreak::test {

/// Made-up references. Each number is one work, with a title, an author and a page of its own.
QString titleOfWork(int number);
/// Its ids are the positions in the file, and it has abstracts.
QByteArray risOfWorks(const std::vector<int>& numbers);
/// Its ids are "P" and the number. It has DOIs, and spells the titles in capitals.
QByteArray csvOfWorks(const std::vector<int>& numbers);
/// Writes a PDF with this text on its one page.
QString writePdf(const Sandbox& sandbox, const QString& name, const QString& text);
/// Starts a review of the works 1 to 8, of which 4 and 5 are in both of its searches. Returns its folder.
QString startMadeUpScreening(const Sandbox& sandbox, const QString& screeners = "ann,bob");
/// The id of the record that is screened for a work.
std::string leadOfWork(const SnapshotPtr& snapshot, int number);

} // namespace tiebreak::test
