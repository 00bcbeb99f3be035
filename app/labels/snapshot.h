#pragma once

#include "app/labels/label_book.h"
#include "app/source/index/index.h"

namespace tiebreak {

enum class RaterKind : std::uint8_t { Teacher, Earlier, Model, Curator, Adjudicator, Final };

/// Anyone with answers.
struct Rater {
    /// Unique; used in queries and exports.
    std::string name;
    QString label;
    RaterKind kind = RaterKind::Final;
    TeacherIndex teacher = 0;
    std::string raterId;

    /// Its answers are fields of the records, as against labels.
    bool isInRecords() const { return kind == RaterKind::Teacher || kind == RaterKind::Earlier; }
};

/// A source and its labels at one moment. Immutable, so any thread may read it.
struct Snapshot {
    IndexPtr index;
    LabelBook labels;
    Asked asked;
    std::vector<Sample> samples;
    bool isBlind = false;
    /// Its viewer settles conflicts rather than labels.
    bool isForAdjudicator = false;
    /// The curator who is looking, if it is known. Their marks for later are the ones that count.
    std::optional<std::string> viewer;

    const Codebook& codebook() const { return index->codebook(); }
    LabelStatus status(Row row) const { return labels.at(row).status(codebook(), asked); }

    /// Whether the viewer has yet to deal with the record.
    bool isWaiting(const RecordLabels& record) const
    {
        return isForAdjudicator ? record.hasConflict() : record.status(codebook(), asked) != LabelStatus::Complete;
    }
    bool isLater(const RecordLabels& record) const
    {
        return viewer ? record.isLaterFor(*viewer) : !record.laterBy.empty();
    }
    /// The sample's own questions.
    Asked askedIn(const Sample& sample) const;
    /// Whether a teacher or another model has a say on the record.
    bool hasPredictions(Row row) const;
    /// Throws UsageError, with the nearest name.
    const Sample& sample(const QString& name) const;

    /// Teachers and earlier decisions, then curators, adjudicators and models, then "final".
    std::vector<Rater> raters() const;
    /// Throws UsageError, with the nearest name.
    Rater rater(std::string_view name) const;
    /// The name as already spelled in this review. Throws UsageError if no curator can have it.
    QString curatorName(const QString& typed) const;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// The keys of the questions that are asked.
std::vector<std::string> keysOf(const Codebook& codebook, const Asked& asked);
/// Why no curator can have this name; empty when one can.
Message checkCuratorName(const Codebook& codebook, const QString& name);
/// For a rater that is not in the records.
Answer answerOf(const RecordLabels& labels, const Rater& rater, QuestionIndex question);

} // namespace tiebreak
