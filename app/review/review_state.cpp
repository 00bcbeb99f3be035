#include "app/review/review_state.h"

#include "app/base/error.h"
#include "app/review/messages.h"

namespace tiebreak {

std::vector<Problem> ReviewState::problems() const
{
    std::vector<Problem> all = snapshot->index->problems();
    all.insert(all.end(), notes->labelProblems.begin(), notes->labelProblems.end());
    for (const UnplacedLabel& label : notes->unplaced) {
        all.push_back({notes->reviewPath, 0,
                       msg::labelNotApplied(personIn(label.raterId), label.record.id, label.record.title,
                                            describe(label.mismatch))});
    }
    return all;
}

std::vector<Message> ReviewState::codebookClashes() const
{
    std::vector<Message> clashes = notes->amendmentClashes;
    if (settings->isContested(EventType::Codebook, "text"))
        clashes.push_back(msg::advancedEditsClash());
    if (settings->isContested(EventType::Guide))
        clashes.push_back(msg::guideEditsClash());
    return clashes;
}

std::uint64_t ReviewState::problemCount() const
{
    return snapshot->index->problemCount() + notes->labelProblems.size() + notes->unplaced.size();
}

void ReviewState::requireWritable() const
{
    if (!notes->readOnlyReason.isEmpty())
        throw Error(notes->readOnlyReason);
}

} // namespace tiebreak
