#include "app/labels/blinder.h"

#include "app/codebook/blind_codebook.h"

namespace tiebreak {

bool Blinder::shows(std::string_view raterId) const
{
    return raterId == viewer_ || (isPerson(raterId) && viewer_.starts_with(adjudicatorPrefix));
}

RecordLabels Blinder::visiblePart(const RecordLabels& labels) const
{
    RecordLabels visible = labels;
    std::erase_if(visible.slots, [&](const LabelSlot& slot) { return !shows(slot.raterId); });
    std::erase_if(visible.drafts, [&](const auto& draft) {
        return viewer_.empty() ||
               (draft.first != draftOwner(viewer_) && (!draft.first.empty() || viewer_ != curatorPrefix));
    });
    for (auto& [name, membership] : visible.samples) {
        membership.stratum = 0;
        // Alone, a coder's own answer is the one to show.
        if (!viewer_.starts_with(adjudicatorPrefix))
            membership.coders = 1;
    }
    return visible;
}

SnapshotPtr Blinder::blind(const SnapshotPtr& whole)
{
    Snapshot next{.asked = whole->asked, .isBlind = true, .isForAdjudicator = viewer_.starts_with(adjudicatorPrefix)};
    if (lastWhole_ && lastWhole_->index == whole->index)
        next.index = lastBlind_->index;
    else
        next.index = whole->index->blinded(lastBlind_ ? lastBlind_->index->sharedCodebook()
                                                      : blindCodebook(whole->codebook(), whole->asked));

    const LabelBook none;
    next.labels = whole->labels.mapped([this](const RecordLabels& labels) { return visiblePart(labels); },
                                       lastWhole_ ? lastWhole_->labels : none, lastBlind_ ? lastBlind_->labels : none);
    for (const Sample& sample : whole->samples) {
        next.samples.push_back(
            {.name = sample.name, .strata = {{.size = sample.frameSize(), .drawn = sample.drawn()}}});
    }
    lastWhole_ = whole;
    lastBlind_ = std::make_shared<const Snapshot>(std::move(next));
    return lastBlind_;
}

} // namespace tiebreak
