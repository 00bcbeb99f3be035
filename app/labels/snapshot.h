#pragma once

#include "app/labels/hunt.h"
#include "app/labels/label_book.h"
#include "app/labels/search.h"
#include "app/labels/stage.h"
#include "app/source/duplicates/pairings.h"
#include "app/source/index/index.h"

namespace tiebreak {

enum class RaterKind : std::uint8_t { Teacher, Earlier, Model, Curator, Adjudicator, Final, Reference };

/// A teacher, a model or a person who has answers, or an answer that is derived from theirs.
struct Rater {
    /// The name is unique, and is used in queries and exports.
    std::string name;
    QString label;
    RaterKind kind = RaterKind::Final;
    TeacherIndex teacher = 0;
    std::string raterId;

    /// Whether the rater's answers are fields of the records rather than labels.
    bool isInRecords() const { return kind == RaterKind::Teacher || kind == RaterKind::Earlier; }
};

/// A source and its labels at one moment. Immutable, so any thread may read it.
struct Snapshot {
    IndexPtr index;
    LabelBook labels;
    Asked asked;
    std::vector<Sample> samples;
    bool isBlind = false;
    /// Whether the viewer is settling conflicts rather than labeling.
    bool isForAdjudicator = false;
    /// The curator who is looking, if it is known. Their marks for later are the ones that count.
    std::optional<std::string> viewer;
    /// Whether stored abstracts count. It is false if there are none, and in an export that leaves them out.
    bool hasAbstracts = false;
    /// This is null unless the review has changed the codebook's guide.
    std::shared_ptr<const Guide> editedGuide;
    std::vector<Hunt> hunts;
    /// The oldest comes first.
    std::vector<Assignment> assignments;
    /// What the amendments that are in force have done, in their order.
    std::vector<Message> amendments;
    PairingsPtr pairings;
    /// The searches are sorted by file name. Not every file of the source has one.
    std::vector<Search> searches;

    const Codebook& codebook() const { return index->codebook(); }
    /// The first call may take seconds. Pairings::isKnown() tells whether it would.
    const Groups& copies() const { return pairings->duplicates().groups; }
    const Guide& guide() const { return editedGuide ? *editedGuide : codebook().guide; }
    /// The guide's instructions in the user's language. In a screening review, the reasons to exclude follow them.
    QString instructions() const;
    /// The codebook's JSON, with the guide that is in force.
    std::string codebookText() const;
    QString definitionOf(QuestionIndex question, ClassIndex chosen) const
    {
        return tiebreak::definitionOf(codebook(), guide(), question, chosen);
    }
    /// The abstract that takes the place of the source's, or null. A curator's always does, and a fetched one only
    /// where the source has none.
    const StoredAbstract* storedAbstract(Row row) const;
    std::string abstract(Row row) const;
    LabelStatus status(Row row) const { return labels.at(row).status(codebook(), asked); }

    /// Whether the viewer has yet to deal with the record.
    bool isWaiting(const RecordLabels& record) const;
    bool isLater(const RecordLabels& record) const
    {
        return viewer ? record.isLaterFor(*viewer) : !record.laterBy.empty();
    }
    /// Returns the sample's own questions, or the review's if it has none.
    Asked askedIn(const Sample& sample) const;
    /// Whether a teacher or another model has a say on the record.
    bool hasPredictions(Row row) const;
    /// These two throw UsageError, with the nearest name.
    const Sample& sample(const QString& name) const;
    const Assignment& assignment(const QString& name) const;
    /// The assignment that holds a stage's screeners. It is null outside a screening review.
    const Assignment* assignmentOf(Stage stage) const;
    /// The questions of the assignment's sample or stage, or else the review's.
    Asked askedIn(const Assignment& assignment) const;
    /// A file that was not added as a search counts as a database with the file's name.
    Search searchOf(const SourceFile& file) const;

    /// Teachers and earlier decisions, then curators, adjudicators and models, then "final".
    std::vector<Rater> raters() const;
    /// The final answer, or else the label that the file came with. It is not among raters(), as it has no answers of
    /// its own.
    Rater reference() const;
    /// Whether the question may have a reference: the file has labels for it, or a curator has labeled something.
    bool hasReference(QuestionIndex question) const;
    /// "me" is the viewer, unless a rater has that name. Throws UsageError, with the nearest name.
    Rater rater(std::string_view name) const;
    /// The name as already spelled in this review. Throws UsageError if no curator can have it.
    QString curatorName(const QString& typed) const;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// The keys of the questions that are asked.
std::vector<std::string> keysOf(const Codebook& codebook, const Asked& asked);
/// Why no curator can have this name; empty when one can.
Message checkCuratorName(const Codebook& codebook, const QString& name);
/// The rater must be one whose answers come from labels, and not from the records' fields.
Answer answerOf(const RecordLabels& labels, const Rater& rater, QuestionIndex question);

} // namespace tiebreak
