#include "app/output/report/report.h"

#include "app/analysis/audit/progress_tables.h"
#include "app/analysis/hunt/hunt_progress.h"
#include "app/analysis/stats/model_versions.h"
#include "app/base/application.h"
#include "app/base/tr.h"
#include "app/output/report/methods.h"

#include <QDate>
#include <QFileInfo>

namespace tiebreak {
namespace {

using Heading = Document::Heading;
using Paragraph = Document::Paragraph;

class ReportWriter {
public:
    ReportWriter(SnapshotPtr snapshot, const ReportRequest& request, const Progress& progress)
        : snapshot_(std::move(snapshot)), request_(request), progress_(progress)
    {
    }

    void addSource()
    {
        QStringList teachers;
        for (const Teacher& teacher : snapshot_->codebook().teachers)
            teachers << teacher.label;
        const QStringList versions = modelVersions(snapshot_);
        const QString name = QFileInfo(snapshot_->index->source()).fileName();
        document.title = Tr::tr("Validation report: %1").arg(name);
        const QString fact = Tr::tr("%1: %2");
        add(Paragraph{QStringList{
            fact.arg(
                Tr::tr("Source"),
                Tr::tr("%1, with %Ln record(s)", nullptr, static_cast<int>(snapshot_->index->rowCount())).arg(name)),
            fact.arg(Tr::tr("Teachers"), teachers.isEmpty() ? Tr::tr("none") : teachers.join(", ")),
            fact.arg(Tr::tr("Model version"),
                     versions.isEmpty() ? Tr::tr("not stated in the records") : versions.join(", ")),
            fact.arg(Tr::tr("Made"),
                     Tr::tr("%1, by Tiebreak %2").arg(QDate::currentDate().toString(Qt::ISODate), version()))}
                          .join('\n')});
    }

    void addLabelsWithoutSample()
    {
        add(Paragraph{
            Tr::tr("No sample has been drawn, so nothing here estimates prevalence or a teacher’s accuracy. Labels "
                   "from a search or a queue are no random sample."),
            Paragraph::Style::Caution});
        ReportTable table{{Tr::tr("Status"), Tr::tr("Records")}};
        for (const auto& [label, query] : {std::pair{Tr::tr("Unlabeled"), QString("is:unlabeled")},
                                           {Tr::tr("Partly labeled"), "is:partial"},
                                           {Tr::tr("Fully labeled"), "is:labeled -is:partial"}})
            table.rows.push_back(
                {ReportCell::ofText(label), ReportCell::ofCount(Selection(snapshot_, query, progress_).count(), {})});
        add(table);
    }

    void addStudy(const Study& study)
    {
        const StudyProgress studyProgress = progressOf(study);
        add(Heading{1, Tr::tr("Sample “%1”").arg(study.sample().name)});
        if (const Message cautions = asLines(cautionsOn(study, studyProgress)); !cautions.isEmpty())
            add(Paragraph{cautions.text(), Paragraph::Style::Caution});
        add(Heading{2, Tr::tr("Methods")});
        add(Paragraph{methodsOf(study, studyProgress)});
        add(Heading{2, Tr::tr("Design")});
        add(Paragraph{describe(study.sample())});
        add(designTable(study.sample()));
        if (!study.sample().isAdopted())
            addNote(Tr::tr("A record is in the first stratum whose query it matches."));
        add(Heading{2, Tr::tr("Flow of records")});
        add(flowTable(study, studyProgress));
        if (studyProgress.coders.empty())
            return;
        add(Heading{2, Tr::tr("Coders")});
        add(codersTable(study, studyProgress));
        if (!studyProgress.adjudicators.isEmpty())
            add(Paragraph{Tr::tr("Adjudicated by %1.").arg(studyProgress.adjudicators.join(", "))});

        const Subject subject = request_.subject.value_or(mainSubject(study));
        if (studyProgress.coders.size() > 1)
            addAgreement(study, subject);
        addMainSubject(study, subject);
        const std::vector<QuestionIndex> questions = askedQuestions(*snapshot_);
        for (std::size_t at = 0; at < questions.size(); ++at) {
            if (questions[at] != subject.question || classesOf(study.codebook(), questions[at]).size() > 1)
                addQuestion(study, questions[at]);
            progress_.step(at + 1, questions.size());
        }
    }

    void addHunt(const Hunt& hunt)
    {
        const Subject subject = requireOneClass(snapshot_->codebook(), hunt.subject);
        const HuntProgress progress =
            progressOf(*snapshot_, hunt, Selection(snapshot_, hunt.query, progress_.withoutReports()));
        if (progress.reading.read == 0)
            return;
        add(Heading{1, Tr::tr("Screening by the most likely next: %1").arg(describe(snapshot_->codebook(), subject))});
        add(Paragraph{progress.advice.text(), progress.mayStop ? Paragraph::Style::Plain : Paragraph::Style::Caution});
        ReportTable table{{Tr::tr("Figure"), Tr::tr("Value")}};
        for (const auto& [label, value] :
             {std::pair{Tr::tr("View"), hunt.query.isEmpty() ? Tr::tr("all records") : hunt.query},
              {Tr::tr("Starting search"), hunt.startingSearch.isEmpty() ? Tr::tr("none") : hunt.startingSearch},
              {Tr::tr("Read in the queue’s order"), formatCount(progress.reading.read)},
              {Tr::tr("Positives found in the queue"), formatCount(progress.reading.finds.size())},
              {Tr::tr("Read outside the queue"), formatCount(progress.readOtherwise)},
              {Tr::tr("Positives found outside it"), formatCount(progress.foundOtherwise)},
              {Tr::tr("Unread"), formatCount(progress.reading.unread)},
              {Tr::tr("Recall target"), formatTick(hunt.recall)},
              {Tr::tr("Confidence"), formatTick(hunt.confidence)},
              {Tr::tr("p-value of “recall is below the target”"), QLocale().toString(progress.p, 'f', 4)}})
            table.rows.push_back({ReportCell::ofText(label), ReportCell::ofText(value)});
        add(table);
        addNote(Tr::tr(
            "Records were ranked again after each label, by a linear support vector machine on their words and by "
            "any teachers’ scores that the labels bore out. The test is that of Callaghan and Müller-Hansen "
            "(2020). It counts only the records that were read in the queue’s order, and assumes that this "
            "order is no worse than a random one and that the labels are right."));
    }

    Document document;

private:
    template <typename Block>
    void add(Block block)
    {
        document.blocks.emplace_back(std::move(block));
    }

    void addNote(const QString& text) { add(Paragraph{text, Paragraph::Style::Note}); }

    void addEstimates(const QString& title, EstimateTable estimates)
    {
        add(std::move(estimates.table));
        if (std::ranges::any_of(estimates.lines,
                                [](const EstimateLine& line) { return line.estimate.value.has_value(); }))
            add(Document::Plot{title, std::move(estimates.lines)});
    }

    void addAgreement(const Study& study, Subject subject)
    {
        add(Heading{2, Tr::tr("Agreement between coders")});
        add(agreementByQuestion(study));
        addNote(Tr::tr(
            "Before adjudication, and without weights. Agreement says how alike the coders are, not who is right."));
        add(Paragraph{Tr::tr("%1, by stratum").arg(describe(study.codebook(), subject))});
        add(agreementByStratum(study, subject));
    }

    void addResolved(const Study& study, QuestionIndex question)
    {
        const Count resolved = study.resolvedCount(question);
        add(Paragraph{Tr::tr("Drawn records with a final answer: %1. Without: %2.")
                          .arg(formatCount(resolved), formatCount(study.sample().drawn() - resolved))});
    }

    void addMainSubject(const Study& study, Subject subject)
    {
        const Progress quiet = progress_.withoutReports();
        const QString name = describe(study.codebook(), subject);
        add(Heading{1, name});
        addResolved(study, subject.question);
        add(prevalenceByClass(study, {subject}, {}, quiet).table);
        if (const std::vector<Predictor> predictors = allPredictors(snapshot_, subject); !predictors.empty()) {
            add(Heading{2, Tr::tr("The teachers against the final answers")});
            addEstimates(Tr::tr("Accuracy, with 95% intervals"), accuracyInFull(study, subject, predictors, {}, quiet));
            addNote(Tr::tr("“Right” and “Wrong” count sampled records; the estimates are weighted. A record on "
                           "which a teacher abstains is left out of its figures.") +
                    ' ' + explainDecisions(snapshot_, subject));
        }
        const std::vector<Field> usual = groupingFields(snapshot_);
        if (request_.groupField.isEmpty() && usual.empty())
            return;
        const Field field = request_.groupField.isEmpty() ? usual.front() : findField(snapshot_, request_.groupField);
        add(Heading{2, Tr::tr("By group: %1").arg(field.label)});
        addEstimates(Tr::tr("Share of each group, with 95% intervals"),
                     prevalenceByGroup(study, subject, subgroupsOf(study, field.name, quiet), quiet));
        addNote(Tr::tr("The groups that are commonest in the sample. Each total rests on its group’s known size, so "
                       "the totals need not add up to that of the frame."));
    }

    void addQuestion(const Study& study, QuestionIndex question)
    {
        const Progress quiet = progress_.withoutReports();
        add(Heading{1, study.codebook().questions[question].label});
        addResolved(study, question);
        if (study.resolvedCount(question) == 0)
            return;
        addEstimates(Tr::tr("Share of the frame, with 95% intervals"),
                     prevalenceByClass(study, classesOf(study.codebook(), question), {}, quiet));
        if (ReportTable accuracy = accuracyInBrief(study, question, quiet); !accuracy.rows.empty()) {
            add(Heading{2, Tr::tr("The teachers against the final answers")});
            add(std::move(accuracy));
            addNote(Tr::tr("With 95% intervals. A line is left out if the teacher abstains on the class, or if no "
                           "coded record is in it or was said to be."));
        }
    }

    SnapshotPtr snapshot_;
    const ReportRequest& request_;
    const Progress& progress_;
};

} // namespace

Document makeReport(const SnapshotPtr& snapshot, const ReportRequest& request, const Progress& progress)
{
    ReportWriter writer(snapshot, request, progress);
    writer.addSource();
    for (const Sample& sample :
         request.sample.isEmpty() ? snapshot->samples : std::vector{snapshot->sample(request.sample)})
        writer.addStudy({snapshot, sample.name, progress.withoutReports()});
    for (const Hunt& hunt : snapshot->hunts) {
        try {
            writer.addHunt(hunt);
        } catch (const UsageError& error) {
            // The hunt's class or search may have gone with an added file.
            writer.document.blocks.emplace_back(
                Paragraph{hunt.subject + ": " + error.text(), Paragraph::Style::Caution});
        }
    }
    if (snapshot->samples.empty())
        writer.addLabelsWithoutSample();
    return std::move(writer.document);
}

} // namespace tiebreak
