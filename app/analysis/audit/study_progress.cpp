#include "app/analysis/audit/study_progress.h"

#include "app/analysis/messages.h"
#include "app/base/text.h"

namespace tiebreak {
namespace {

Count StudyProgress::* stageOf(const Study& study, const RecordLabels& labels)
{
    if (labels.hasConflict())
        return &StudyProgress::inConflict;
    if (const LabelPtr decision = labels.adjudication(); decision && labels.hasDispute())
        return decision->ruling.resolved ? &StudyProgress::adjudicated : &StudyProgress::unresolved;
    if (labels.curatorsLabels().empty())
        return &StudyProgress::uncoded;
    return firstOpenQuestion(study.codebook(), labels.finalForm(study.codebook()), study.snapshot()->asked)
               ? &StudyProgress::partlyCoded
               : &StudyProgress::agreed;
}

StudyProgress::Coder tallyCoder(const Study& study, const Rater& rater)
{
    StudyProgress::Coder coder{rater.label};
    bool wasDealtAny = false;
    for (const DrawnRecord& record : study.records()) {
        const RecordLabels& labels = study.snapshot()->labels.at(record.row);
        const LabelPtr label = labels.labelOf(rater.raterId);
        const bool isDealt = std::ranges::any_of(study.snapshot()->assignments, [&](const Assignment& dealt) {
            return dealt.sampleKey == study.sample().key && labels.isAssignedTo(personIn(rater.raterId), dealt.key);
        });
        wasDealtAny = wasDealtAny || isDealt;
        coder.share += isDealt || label ? 1 : 0;
        if (!label || !label->form.hasAnswers())
            continue;
        ++(firstOpenQuestion(study.codebook(), label->form, study.snapshot()->asked) ? coder.partial : coder.complete);
        if (label->sawPredictions)
            ++(*label->sawPredictions ? coder.sighted : coder.blind);
        else
            ++coder.unrecorded;
    }
    if (!wasDealtAny)
        coder.share = study.sample().drawn();
    return coder;
}

} // namespace

StudyProgress progressOf(const Study& study)
{
    StudyProgress studyProgress{.missing = study.sample().drawn() - study.records().size()};
    Count lackingCoders = 0;
    for (const DrawnRecord& record : study.records()) {
        const RecordLabels& labels = study.snapshot()->labels.at(record.row);
        const auto stage = stageOf(study, labels);
        ++(studyProgress.*stage);
        const bool isWaiting = stage == &StudyProgress::uncoded || stage == &StudyProgress::partlyCoded;
        if (isWaiting && labels.curatorsLabels().size() < study.sample().coders)
            ++lackingCoders;
        else
            studyProgress.passedOver = lackingCoders;
        if (const LabelPtr ruling = labels.adjudication())
            studyProgress.adjudicators << toQString(personIn(ruling->raterId));
    }
    studyProgress.adjudicators.removeDuplicates();
    studyProgress.adjudicators.sort();
    for (const Rater& coder : study.coders())
        studyProgress.coders.push_back(tallyCoder(study, coder));
    return studyProgress;
}

Message cautionOnLeftOut(const Study& study)
{
    QStringList names;
    for (const std::string& name : study.leftOut())
        names << toQString(name);
    return names.isEmpty() ? Message() : msg::curatorsLeftOut(names.join(", "));
}

std::vector<Message> cautionsOn(const Study& study, const StudyProgress& studyProgress)
{
    std::vector<Message> cautions;
    const auto add = [&](Count count, const MessageKind& caution) {
        if (count > 0)
            cautions.push_back(caution(count));
    };
    add(studyProgress.waitingForCoders(), msg::codingUnfinished);
    add(studyProgress.passedOver, msg::orderNotKept);
    add(studyProgress.inConflict, msg::adjudicationPending);
    add(studyProgress.missing, msg::drawnRecordsMissing);
    Count sighted = 0;
    for (const StudyProgress::Coder& coder : studyProgress.coders)
        sighted += coder.sighted;
    add(sighted, msg::predictionsWereShown);
    add(std::ranges::count_if(study.records(),
                              [&](const DrawnRecord& record) {
                                  return std::ranges::any_of(study.snapshot()->labels.at(record.row).slots,
                                                             &LabelSlot::hasTwoVersions);
                              }),
        msg::versionsUnchosen);
    add(std::ranges::count_if(study.records(),
                              [&](const DrawnRecord& record) {
                                  return std::ranges::any_of(
                                      study.snapshot()->labels.at(record.row).curatorsLabels(),
                                      [](const LabelPtr& label) { return !label->toRecheck.empty(); });
                              }),
        msg::recheckPending);
    if (!study.leftOut().empty())
        cautions.push_back(cautionOnLeftOut(study));
    if (!study.sample().isAdopted() && !study.seesFrame())
        cautions.push_back(msg::strataChanged());
    return cautions;
}

} // namespace tiebreak
