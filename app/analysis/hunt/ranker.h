#pragma once

#include "app/analysis/hunt/blend.h"
#include "app/analysis/hunt/text_model.h"
#include "app/codebook/subject.h"

namespace tiebreak {

/// A record that has been read, with the answer that it got.
struct Judged {
    Row row = 0;
    bool isPositive = false;
};

/// What a ranking has learned from the labels.
struct Lesson {
    std::vector<float> termWeights;
    Blend blend;
};

struct Ranking {
    /// The unread records of the view, most likely first.
    Rows rows;
    /// A score only orders, and is no probability.
    std::vector<float> scores;
    Lesson lesson;
};

/// Orders a view's unread records by their text and the teachers' scores. It sees no answer but those that it is given,
/// and any thread may use it.
class Ranker {
public:
    /// It can learn from the records of `view` and `others`, which are both sorted. Without a subject, it ignores the
    /// teachers. Throws UsageError if there is no text.
    Ranker(const Snapshot& snapshot, const Rows& view, const Rows& others, std::optional<Subject> scored,
           const Progress& progress);

    bool hasScores() const { return !teachers_.empty(); }
    /// While there is no positive, the records in `starters` come first. `starters` may be null.
    Ranking rank(std::span<const Judged> read, const Selection* starters, const Progress& progress) const;

    struct Reasons {
        QStringList words;
        std::vector<TeacherIndex> teachers;
    };
    /// Says what raised a record.
    Reasons reasonsFor(const Snapshot& snapshot, Row row, const Lesson& lesson) const;

private:
    struct TeacherScores {
        TeacherIndex teacher = 0;
        /// In standard deviations from the mean, by place in the corpus. A missing score is 0.
        std::vector<float> scores;
    };

    std::optional<std::size_t> placeOf(Row row) const;
    std::vector<ScoredExample> evidenceOf(std::span<const Example> examples,
                                          const std::vector<double>& textScores) const;

    Corpus corpus_;
    std::vector<bool> isInView_;
    std::vector<TeacherScores> teachers_;
};

} // namespace tiebreak
