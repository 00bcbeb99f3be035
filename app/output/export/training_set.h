#pragma once

#include "app/base/report_table.h"
#include "app/codebook/subject.h"
#include "app/output/export/table_columns.h"
#include "app/query/selection.h"

namespace tiebreak {

struct TrainingOptions {
    /// Whether to keep the records of audit samples and their duplicates.
    bool withSamples = false;
    /// Whether to keep the answers that curators took from a teacher.
    bool withTaken = true;
};

/// What a training set holds and what it leaves out.
struct TrainingSummary {
    Count withoutLabel = 0;
    /// The labeled records that are in a sample or repeat one that is, whether or not they are kept.
    Count sampled = 0;
    /// The answers that were taken from a teacher, whether or not they are kept.
    Count taken = 0;
    Count withoutText = 0;
    /// The texts that a CSV file gives an apostrophe, so that a spreadsheet does not run them.
    Count guarded = 0;

    struct ClassCount {
        Subject subject;
        /// There is one for each file.
        std::vector<Count> counts;
    };
    /// The classes of the questions that have any label. Without a class, it is a multi question's "none".
    std::vector<ClassCount> classes;
};

/// The records' texts with their reference labels.
class TrainingSet {
public:
    TrainingSet(SnapshotPtr snapshot, const Rows& rows, TrainingOptions options, const Progress& progress);

    const Rows& rows() const { return rows_; }
    Answer label(Row row, QuestionIndex question) const;
    /// The first of the set's records that are the same work or have the same text.
    Row firstCopyOf(Row row) const;
    /// The id, the text, and a column for each question.
    TableColumns columns() const;
    /// The record as a JSON object with the keys of columns(). A multi question has a list, and an open one null.
    std::string toJson(Row row) const;
    TrainingSummary summary(const std::vector<Rows>& files) const;

private:
    bool isTaken(Row row, QuestionIndex question) const;
    void joinCopies(const Rows& rows, const Progress& progress);

    SnapshotPtr snapshot_;
    TrainingOptions options_;
    Rater reference_;
    Rows rows_;
    /// For each row of the source, an earlier copy or the row itself.
    Rows copies_;
    TrainingSummary summary_;
};

/// The title and the abstract as one text.
std::string trainingText(const Snapshot& snapshot, Row row);
/// The name of a question's column, which is its key unless "id" or "text" has that.
std::string trainingColumnOf(const Codebook& codebook, QuestionIndex question);

} // namespace tiebreak
