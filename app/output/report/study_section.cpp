#include "app/output/report/study_section.h"

#include "app/analysis/audit/progress_tables.h"
#include "app/base/tr.h"
#include "app/output/report/methods.h"
#include "app/query/catalog.h"

#include <cmath>

namespace tiebreak {
namespace {

class StudyWriter {
public:
    StudyWriter(Document& document, const Study& study, const ReportRequest& request, const Progress& progress)
        : document_(document), study_(study), request_(request), progress_(progress)
    {
    }

    void write(const StudyProgress& studyProgress, Subject subject)
    {
        document_.add(Document::Heading{1, Tr::tr("Sample “%1”").arg(study_.sample().name)});
        document_.addCaution(asLines(cautionsOn(study_, studyProgress)).text());
        document_.add(Document::Heading{2, Tr::tr("Methods")});
        document_.add(Document::Paragraph{methodsOf(study_, studyProgress, subject)});
        document_.add(Document::Heading{2, Tr::tr("Design")});
        document_.add(Document::Paragraph{describe(study_.sample())});
        document_.add(designTable(study_.sample()));
        if (!study_.sample().isAdopted())
            document_.addNote(Tr::tr("A record is in the first stratum whose query it matches."));
        document_.add(Document::Heading{2, Tr::tr("Flow of records")});
        document_.add(flowTable(study_, studyProgress));
        if (studyProgress.coders.empty())
            return;
        document_.add(Document::Heading{2, Tr::tr("Coders")});
        document_.add(codersTable(studyProgress));
        if (!studyProgress.adjudicators.isEmpty())
            document_.add(Document::Paragraph{Tr::tr("Adjudicated by %1.").arg(studyProgress.adjudicators.join(", "))});

        if (studyProgress.coders.size() > 1)
            addAgreement(subject);
        addMainSubject(subject);
        const std::vector<QuestionIndex> questions = askedQuestions(*study_.snapshot());
        for (std::size_t at = 0; at < questions.size(); ++at) {
            if (questions[at] != subject.question || classesOf(study_.codebook(), questions[at]).size() > 1)
                addQuestion(questions[at]);
            progress_.step(at + 1, questions.size());
        }
    }

private:
    void addEstimates(const QString& title, EstimateTable estimates)
    {
        document_.add(std::move(estimates.table));
        if (std::ranges::any_of(estimates.lines,
                                [](const EstimateLine& line) { return line.estimate.value.has_value(); }))
            document_.add(Document::Plot{title, std::move(estimates.lines)});
    }

    void addAgreement(Subject subject)
    {
        document_.add(Document::Heading{2, Tr::tr("Agreement between coders")});
        document_.add(agreementByQuestion(study_));
        document_.addNote(Tr::tr(
            "Before adjudication, and without weights. Agreement says how alike the coders are, not who is right."));
        for (const QuestionIndex index : askedQuestions(*study_.snapshot())) {
            if (const Question& question = study_.codebook().questions[index]; question.condition)
                document_.addNote(
                    Tr::tr("“%1” is a follow-up question. Where no coder was asked it, the record counts as agreed.")
                        .arg(question.label));
        }
        document_.add(Document::Paragraph{Tr::tr("%1, by stratum").arg(describe(study_.codebook(), subject))});
        document_.add(agreementByStratum(study_, subject));
    }

    void addResolved(QuestionIndex question)
    {
        const Count resolved = study_.resolvedCount(question);
        document_.add(
            Document::Paragraph{Tr::tr("Drawn records with a final answer: %1. Without: %2.")
                                    .arg(formatCount(resolved), formatCount(study_.sample().drawn() - resolved))});
        // The weights are shown again only for a question on which they differ.
        if (const std::vector<Count>& counts = study_.resolvedByStratum(question);
            resolved > 0 && std::exchange(weighted_, counts) != counts)
            document_.add(weightsTable(study_, question));
    }

    void addMainSubject(Subject subject)
    {
        const Progress quiet = progress_.withoutReports();
        const QString name = describe(study_.codebook(), subject);
        document_.add(Document::Heading{1, name});
        addResolved(subject.question);
        document_.add(prevalenceByClass(study_, {subject}, {}, quiet).table);
        document_.addNote(Tr::tr("The melded gamma and the Korn–Graubard interval are two ways to compute a 95% "
                                 "interval. Quote the one in the column “95% interval”. The melded one allows for "
                                 "cases that the sample missed, and is usually wider. SE is the standard error."));
        if (const std::vector<Predictor> predictors = allPredictors(study_.snapshot(), subject); !predictors.empty()) {
            document_.add(Document::Heading{2, Tr::tr("The teachers against the final answers")});
            addEstimates(Tr::tr("Accuracy, with 95% intervals"),
                         accuracyInFull(study_, subject, predictors, {}, quiet));
            document_.addNote(
                Tr::tr("“Right” and “Wrong” count sampled records; the estimates are weighted. A record on "
                       "which a teacher abstains is left out of its figures.") +
                ' ' + explainDecisions(study_.snapshot(), subject));
        }
        const std::vector<Field> usual = groupingFields(study_.snapshot());
        if (request_.groupField.isEmpty() && usual.empty())
            return;
        const Field field =
            request_.groupField.isEmpty() ? usual.front() : findField(study_.snapshot(), request_.groupField);
        document_.add(Document::Heading{2, Tr::tr("By group: %1").arg(field.label)});
        addEstimates(Tr::tr("Share of each group, with 95% intervals"),
                     prevalenceByGroup(study_, subject, subgroupsOf(study_, field.name, quiet), quiet));
        document_.addNote(Tr::tr("The groups that are commonest in the sample, and the largest of which none was "
                                 "drawn. Each total rests on its group’s known size, so "
                                 "the totals need not add up to that of the frame."));
    }

    void addQuestion(QuestionIndex question)
    {
        const Progress quiet = progress_.withoutReports();
        document_.add(Document::Heading{1, study_.codebook().questions[question].label});
        addResolved(question);
        if (study_.resolvedCount(question) == 0)
            return;
        addEstimates(Tr::tr("Share of the frame, with 95% intervals"),
                     prevalenceByClass(study_, classesOf(study_.codebook(), question), {}, quiet));
        if (ReportTable accuracy = accuracyInBrief(study_, question, quiet); !accuracy.rows.empty()) {
            document_.add(Document::Heading{2, Tr::tr("The teachers against the final answers")});
            document_.add(std::move(accuracy));
            QStringList notes{Tr::tr("With 95% intervals. A line is left out if a teacher that it rests on abstains on "
                                     "the class, or if no coded record is in the class or was said to be.")};
            for (const Predictor& combination : combinationsOf(study_.snapshot(), {question, 0}))
                notes << combination.help;
            document_.addNote(notes.join(' '));
        }
    }

    Document& document_;
    const Study& study_;
    const ReportRequest& request_;
    const Progress& progress_;
    std::vector<Count> weighted_;
};

QString prevalenceFinding(const Study& study, Subject subject, const Progress& progress)
{
    const Estimate estimate = study.prevalence(subject, {}, progress);
    const QString name = describe(study.codebook(), subject);
    if (!estimate.value)
        return Tr::tr("How common “%1” is cannot be estimated yet. %2")
            .arg(name, ReportCell::ofMissing(estimate.undefinedReason).help);
    const auto frame = static_cast<double>(study.sample().frameSize());
    return Tr::tr("“%1” applies to an estimated %2 of the %3 records, or about %4 of them. This rests on %5 coded "
                  "records of the sample “%6”, of which %7 are in the class.")
        .arg(name, inWords(estimate), formatCount(study.sample().frameSize()),
             formatCount(static_cast<Count>(std::round(*estimate.value * frame))), formatCount(estimate.x + estimate.y),
             study.sample().name, formatCount(estimate.x));
}

QStringList teacherFindings(const Study& study, Subject subject, const Progress& progress)
{
    QStringList findings;
    for (const Predictor& teacher : teachersOf(study.snapshot(), subject)) {
        const Accuracy accuracy = study.accuracy(subject, teacher, {}, progress);
        QStringList sentences;
        if (accuracy.sensitivity.value)
            sentences << Tr::tr("%1 finds %2 of the class.").arg(teacher.label, inWords(accuracy.sensitivity));
        if (accuracy.precision.value)
            sentences << Tr::tr("When %1 says yes, it is right %2 of the time.")
                             .arg(teacher.label, inWords(accuracy.precision));
        if (!sentences.isEmpty())
            findings << sentences.join(' ');
    }
    return findings;
}

QStringList findingsOf(const Study& study, const StudyProgress& studyProgress, Subject subject,
                       const Progress& progress)
{
    if (studyProgress.coders.empty())
        return {Tr::tr("The sample “%1” is drawn, and none of its %2 records is coded yet.")
                    .arg(study.sample().name, formatCount(study.sample().drawn()))};
    QStringList findings =
        QStringList{prevalenceFinding(study, subject, progress)} + teacherFindings(study, subject, progress);
    if (const Agreement agreement = study.agreement(subject); agreement.observed)
        findings << Tr::tr("Before adjudication, the coders agreed on this class for %1 of %2 records.")
                        .arg(formatShare(*agreement.observed), formatCount(agreement.n));
    if (const Message cautions = asLines(cautionsOn(study, studyProgress)); !cautions.isEmpty())
        findings << cautions.text().replace('\n', ' ');
    return findings;
}

} // namespace

QStringList addStudySection(Document& document, const Study& study, const ReportRequest& request,
                            const Progress& progress)
{
    const StudyProgress studyProgress = progressOf(study);
    const Subject subject = request.subject.value_or(mainSubject(study));
    StudyWriter(document, study, request, progress).write(studyProgress, subject);
    return findingsOf(study, studyProgress, subject, progress.withoutReports());
}

} // namespace tiebreak
