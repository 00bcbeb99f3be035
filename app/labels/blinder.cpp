#include "app/labels/blinder.h"

#include "app/base/text.h"
#include "app/codebook/blind_codebook.h"

namespace tiebreak {
namespace {

bool isShownTo(const std::string& viewer, std::string_view raterId)
{
    return raterId == viewer || (isPerson(raterId) && viewer.starts_with(adjudicatorPrefix));
}

/// Drops the labels of curators who are not coders of the record's samples. They must not cause a conflict, because the
/// adjudicator's decision would enter the sample's estimates.
void dropOutsiders(const std::vector<Sample>& samples, RecordLabels& labels)
{
    if (labels.samples.empty())
        return;
    std::erase_if(labels.slots, [&](const LabelSlot& slot) {
        return slot.asCoder() && std::ranges::none_of(samples, [&](const Sample& sample) {
                   return labels.samples.contains(sample.name.toStdString()) &&
                          sample.counts(std::string(personIn(slot.raterId)));
               });
    });
}

RecordLabels partShownTo(const std::string& viewer, const std::vector<Sample>& samples, RecordLabels labels)
{
    std::erase_if(labels.slots, [&](const LabelSlot& slot) { return !isShownTo(viewer, slot.raterId); });
    std::erase_if(labels.huntTurns, [&](const HuntTurn& turn) { return turn.raterId != viewer; });
    std::erase_if(labels.seats, [&](const Seat& seat) { return !isShownTo(viewer, curatorId(toQString(seat.coder))); });
    std::erase_if(labels.drafts, [&](const auto& draft) {
        return viewer.empty() ||
               (draft.first != draftOwner(viewer) && (!draft.first.empty() || viewer != curatorPrefix));
    });
    const bool isAdjudicator = viewer.starts_with(adjudicatorPrefix);
    // An adjudicator who has yet to code the record must not see the others' answers first.
    if (const std::string own(personIn(viewer));
        isAdjudicator && labels.isAssignedTo(own) && !labels.labelOf(curatorId(toQString(own))))
        labels.slots.clear();
    if (isAdjudicator) {
        dropOutsiders(samples, labels);
    } else {
        labels.rulingBases.clear();
        labels.quorums.reset();
    }
    for (auto& [name, membership] : labels.samples) {
        membership.stratum = 0;
        // A coder sees only their own label, so that is the one to show as the answer.
        if (!isAdjudicator)
            membership.coders = 1;
    }
    return labels;
}

} // namespace

SnapshotPtr Blinder::blind(const SnapshotPtr& whole)
{
    Snapshot next{.asked = whole->asked,
                  .isBlind = true,
                  .isForAdjudicator = viewer_.starts_with(adjudicatorPrefix),
                  .hasAbstracts = whole->hasAbstracts,
                  .editedGuide = whole->editedGuide,
                  .hunts = whole->hunts,
                  .pairings = whole->pairings,
                  .searches = whole->searches};
    if (lastWhole_ && lastWhole_->index == whole->index)
        next.index = lastBlind_->index;
    else
        next.index = whole->index->blinded(lastWhole_ && &lastWhole_->codebook() == &whole->codebook()
                                               ? lastBlind_->index->sharedCodebook()
                                               : blindCodebook(whole->codebook(), whole->asked));

    const LabelBook none;
    const bool hasSameRosters =
        lastWhole_ && std::ranges::equal(lastWhole_->samples, whole->samples, {}, &Sample::roster, &Sample::roster);
    const auto hide = [viewer = viewer_, samples = std::make_shared<const std::vector<Sample>>(whole->samples)](
                          const RecordLabels& labels) { return partShownTo(viewer, *samples, labels); };
    next.labels = whole->labels.mapped(
        hide, [this](std::string_view raterId) { return isShownTo(viewer_, raterId); },
        hasSameRosters ? lastWhole_->labels : none, hasSameRosters ? lastBlind_->labels : none);
    for (const Sample& sample : whole->samples) {
        next.samples.push_back({.name = sample.name,
                                .strata = {{.size = sample.frameSize(), .drawn = sample.drawn()}},
                                .questions = sample.questions});
    }
    for (const Assignment& dealt : whole->assignments) {
        Assignment shown{.name = dealt.name,
                         .coders = dealt.coders,
                         .overlap = dealt.overlap,
                         .isBlind = dealt.isBlind,
                         .sample = dealt.sample,
                         .time = dealt.time,
                         .key = dealt.key};
        std::erase_if(shown.coders,
                      [this](const std::string& coder) { return !isShownTo(viewer_, curatorId(toQString(coder))); });
        if (!shown.coders.empty())
            next.assignments.push_back(std::move(shown));
    }
    lastWhole_ = whole;
    lastBlind_ = std::make_shared<const Snapshot>(std::move(next));
    return lastBlind_;
}

} // namespace tiebreak
