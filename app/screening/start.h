#pragma once

#include "app/screening/searches.h"

namespace tiebreak {

/// Everything that a new screening review is made of.
struct ReviewPlan {
    /// The review's own folder, which must be new or empty.
    QString folder;
    std::vector<NewSearch> searches;
    QString inclusion;
    /// Each is also a reason for excluding a full text. Without any, a usual list is offered.
    QStringList exclusions;
    std::vector<std::string> screeners;
};

/// Says what is wrong with the plan. It is empty if nothing is.
Message objectionTo(const ReviewPlan& plan);
/// Makes the folder with the searches and their review file, and returns the source to open. With two or more
/// screeners, each record gets two at both stages.
QString startReview(const ReviewPlan& plan, const Progress& progress);
/// A folder below `parent` that does not exist yet.
QString newReviewFolderIn(const QString& parent);

} // namespace tiebreak
