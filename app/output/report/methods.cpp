#include "app/output/report/methods.h"

#include "app/analysis/audit/predictors.h"
#include "app/analysis/audit/progress_tables.h"
#include "app/base/application.h"
#include "app/base/report_table.h"
#include "app/base/tr.h"

namespace tiebreak {
namespace {

std::optional<Subject> targetIn(const Study& study)
{
    try {
        return requireOneClass(study.codebook(), study.sample().target);
    } catch (const UsageError&) {
        // The sample names no class, or the codebook has changed since the draw.
        return std::nullopt;
    }
}

QString targetOf(const Study& study)
{
    const std::optional<Subject> subject = targetIn(study);
    return subject ? describe(study.codebook(), *subject) : study.sample().target;
}

QString onAllocation(const Study& study)
{
    const Sample& sample = study.sample();
    const QString minimum = formatCount(sample.minimum);
    switch (sample.allocation) {
    case Allocation::Proportional:
        return Tr::tr("Draws were allocated in proportion to the strata’s sizes, with a minimum of %1 per stratum (or "
                      "all of a smaller one).")
            .arg(minimum);
    case Allocation::Equal: return Tr::tr("Draws were allocated equally, as far as the strata’s sizes allowed.");
    case Allocation::Neyman:
        return Tr::tr("Draws were allocated by Neyman’s rule from the teachers’ mean scores for “%1”, with a minimum "
                      "of %2 per stratum (or all of a smaller one).")
            .arg(targetOf(study), minimum);
    case Allocation::Manual: break;
    }
    return Tr::tr("The number of draws from each stratum was set by hand.");
}

/// Puts the query of a stratum that Tiebreak suggested into words.
QString definitionOf(const Study& study, const Stratum& stratum)
{
    if (stratum.query.isEmpty())
        return Tr::tr("all other records");
    const std::optional<Subject> subject = targetIn(study);
    for (const SuggestedStratum& suggested :
         subject ? explainedStrata(study.snapshot(), *subject) : std::vector<SuggestedStratum>()) {
        if (suggested.stratum.query == stratum.query)
            return suggested.definition;
    }
    return Tr::tr("“%1”").arg(stratum.name);
}

QString onStrata(const Study& study)
{
    constexpr std::size_t mostNamed = 8;
    if (study.sample().strata.size() > mostNamed)
        return Tr::tr("Each record was in the first stratum whose definition it met.");
    QStringList parts;
    for (const Stratum& stratum : study.sample().strata) {
        if (stratum.size > 0)
            parts << Tr::tr("%1 (%2 drawn of %3)")
                         .arg(definitionOf(study, stratum), formatCount(stratum.drawn), formatCount(stratum.size));
    }
    return Tr::tr("Each record was in the first of these strata that it fitted: %1.").arg(parts.join("; "));
}

QStringList onTeachers(const Study& study, Subject subject)
{
    QStringList names;
    for (const Teacher& teacher : study.codebook().teachers)
        names << teacher.label;
    if (names.isEmpty())
        return {};
    return QStringList{Tr::tr("We checked the predictions of %Ln model(s) (%1), here called teachers, on “%2”.",
                              nullptr, static_cast<int>(names.size()))
                           .arg(names.join(", "), describe(study.codebook(), subject))} +
           thresholdSentences(study.snapshot(), subject);
}

QStringList onAgreement(const Study& study, Subject subject)
{
    const Agreement agreement = study.agreement(subject);
    if (!agreement.krippendorffAlpha)
        return {};
    return {Tr::tr("Before adjudication, the coders’ agreement on “%1” was %2 (Krippendorff’s alpha %3).")
                .arg(describe(study.codebook(), subject), formatShare(agreement.observed.value()),
                     formatScore(*agreement.krippendorffAlpha))};
}

QStringList onSampling(const Study& study)
{
    const Sample& sample = study.sample();
    const auto strata = std::ranges::count_if(sample.strata, [](const Stratum& stratum) { return stratum.size > 0; });
    const QString drawn = formatCount(sample.drawn());
    const QString frame = formatCount(sample.frameSize());
    if (sample.isAdopted()) {
        return {
            Tr::tr("A sample of %1 of %2 records was drawn elsewhere, and is taken to be a simple random sample within "
                   "each of its strata (%3).")
                .arg(drawn, frame, formatCount(strata))};
    }
    QStringList sentences;
    if (strata == 1) {
        sentences << Tr::tr("We drew a simple random sample of %1 of %2 records, without replacement (seed %3).")
                         .arg(drawn, frame, QString::number(sample.seed));
    } else {
        sentences << Tr::tr("We drew a stratified random sample of %1 of %2 records, without replacement, from %3 "
                            "strata (seed %4).")
                         .arg(drawn, frame, formatCount(strata), QString::number(sample.seed))
                  << onStrata(study) << onAllocation(study);
    }
    if (!sample.frame.trimmed().isEmpty())
        sentences << Tr::tr("The frame was the records matching “%1”.").arg(sample.frame);
    return sentences;
}

QStringList onCoding(const Study& study, const StudyProgress& studyProgress)
{
    StudyProgress::Coder all;
    for (const StudyProgress::Coder& coder : studyProgress.coders) {
        all.blind += coder.blind;
        all.sighted += coder.sighted;
        all.unrecorded += coder.unrecorded;
    }
    if (studyProgress.coders.empty())
        return {Tr::tr("No record has been coded yet.")};
    const Count labels = all.blind + all.sighted + all.unrecorded;
    QStringList questions;
    for (const QuestionIndex question : askedQuestions(*study.snapshot()))
        questions << study.codebook().questions[question].label;
    QStringList sentences{
        Tr::tr("The coders were asked about: %1.").arg(questions.join(Tr::tr("; "))),
        Tr::tr("In all, %Ln coder(s) gave %1 labels.", nullptr, static_cast<int>(studyProgress.coders.size()))
            .arg(formatCount(labels)),
        study.sample().coders > 1
            ? Tr::tr(
                  "An answer was final if at least %1 coders gave it and no coder differed, or if it was adjudicated.")
                  .arg(study.sample().coders)
            : Tr::tr("One coder’s answer was final unless another coder differed.")};
    if (all.blind == labels) {
        sentences << Tr::tr("No coder had been shown a record’s predictions in the program before labeling it.");
    } else if (all.unrecorded == labels) {
        sentences << Tr::tr("Whether the coders had been shown the predictions was not recorded.");
    } else {
        sentences << Tr::tr("Labels given blind to the predictions, as the program recorded it: %1; given after seeing "
                            "them: %2.")
                         .arg(formatCount(all.blind), formatCount(all.sighted));
    }
    if (all.unrecorded > 0 && all.unrecorded < labels)
        sentences << Tr::tr("For %Ln label(s), this was not recorded.", nullptr, static_cast<int>(all.unrecorded));
    if (studyProgress.disputed() > 0) {
        sentences << Tr::tr("The coders differed on some question for %Ln record(s) (adjudicated: %1; unresolved: %2; "
                            "not yet adjudicated: %3).",
                            nullptr, static_cast<int>(studyProgress.disputed()))
                         .arg(formatCount(studyProgress.adjudicated), formatCount(studyProgress.unresolved),
                              formatCount(studyProgress.inConflict));
    }
    const auto alsoCoded = [&](const QString& name) {
        return std::ranges::count(studyProgress.coders, name, &StudyProgress::Coder::name) > 0;
    };
    if (std::ranges::any_of(studyProgress.adjudicators, alsoCoded))
        sentences << Tr::tr("An adjudicator was also one of the coders.");
    if (const Count open = studyProgress.waitingForCoders() + studyProgress.missing; open > 0)
        sentences << Tr::tr("Coding was incomplete for %Ln record(s).", nullptr, static_cast<int>(open));
    return sentences;
}

QStringList onAmendments(const Snapshot& snapshot)
{
    QStringList changes;
    for (const Message& summary : snapshot.amendments)
        changes << summary.text();
    if (changes.isEmpty())
        return {};
    return {Tr::tr("The codebook was amended during the review, and all figures, the agreement included, use its final "
                   "form. The changes were: %1.")
                .arg(changes.join("; "))};
}

QString onIntervals(IntervalKind leading)
{
    if (leading == IntervalKind::KornGraubard) {
        return Tr::tr("Standard errors were linearized, with a finite-population correction, and the 95% intervals are "
                      "those of Korn and Graubard. "
                      "Where the sample showed no variation, we instead melded Fay–Feuer gamma limits for the two "
                      "weighted totals.");
    }
    return Tr::tr(
        "For the 95% intervals, we melded Fay–Feuer gamma limits for the weighted totals inside and outside the class, "
        "allowing for one unseen record of the heaviest weight; this combination is the software’s own. Standard "
        "errors were linearized, with a finite-population correction.");
}

} // namespace

QString methodsOf(const Study& study, const StudyProgress& studyProgress, Subject subject)
{
    QStringList sentences = onTeachers(study, subject) + onSampling(study) + onCoding(study, studyProgress) +
                            onAmendments(*study.snapshot()) + onAgreement(study, subject);
    if (studyProgress.settled() + studyProgress.disputed() > 0) {
        sentences << Tr::tr(
                         "For each question, a record with a final answer was weighted by its stratum’s size over the "
                         "number of such "
                         "records in that stratum, which assumes that the others are missing at random within strata.")
                  << onIntervals(study.leadingInterval());
    }
    return (sentences << Tr::tr("The figures were computed with Tiebreak %1.").arg(version())).join(' ');
}

} // namespace tiebreak
