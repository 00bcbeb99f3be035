#include "app/analysis/audit/study_progress.h"

#include "app/base/text.h"
#include "app/base/tr.h"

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
    for (const DrawnRecord& record : study.records()) {
        const LabelPtr label = study.snapshot()->labels.at(record.row).labelOf(rater.raterId);
        if (!label || !label->form.hasAnswers())
            continue;
        ++(firstOpenQuestion(study.codebook(), label->form, study.snapshot()->asked) ? coder.partial : coder.complete);
        if (label->sawPredictions)
            ++(*label->sawPredictions ? coder.sighted : coder.blind);
        else
            ++coder.unrecorded;
    }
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

QStringList cautionsOn(const Study& study, const StudyProgress& studyProgress)
{
    QStringList cautions;
    const auto add = [&](Count count, const char* text) {
        if (count > 0)
            cautions << Tr::tr(text, nullptr, static_cast<int>(count));
    };
    add(studyProgress.waitingForCoders(), QT_TRANSLATE_N_NOOP("Tr", "Coding is unfinished on %Ln record(s)."));
    add(studyProgress.passedOver,
        QT_TRANSLATE_N_NOOP("Tr", "The shuffled order was not kept (%Ln record(s) passed over), so the coded "
                                  "part may not be random."));
    add(studyProgress.inConflict,
        QT_TRANSLATE_N_NOOP("Tr", "Adjudication is pending on %Ln record(s); the disputed answers are left out, "
                                  "which favors easy cases."));
    add(studyProgress.missing, QT_TRANSLATE_N_NOOP("Tr", "The source no longer has %Ln drawn record(s)."));
    Count sighted = 0;
    for (const StudyProgress::Coder& coder : studyProgress.coders)
        sighted += coder.sighted;
    add(sighted, QT_TRANSLATE_N_NOOP("Tr", "Predictions had been shown for %Ln label(s)."));
    if (!study.sample().isAdopted() && !study.seesFrame())
        cautions << Tr::tr("The strata’s queries no longer match the same records. The weights are those of the draw.");
    return cautions;
}

} // namespace tiebreak
