#include "app/output/report/report.h"

#include "app/analysis/stats/model_versions.h"
#include "app/base/application.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/reference.h"
#include "app/output/report/evaluation_section.h"
#include "app/output/report/hunt_section.h"
#include "app/output/report/study_section.h"
#include "app/query/selection.h"

#include <QDate>
#include <QFileInfo>

namespace tiebreak {
namespace {

void addSource(Document& document, const SnapshotPtr& snapshot)
{
    QStringList teachers;
    for (const Teacher& teacher : snapshot->codebook().teachers)
        teachers << teacher.label;
    const QStringList versions = modelVersions(snapshot);
    const QString name = QFileInfo(snapshot->index->source()).fileName();
    document.title = Tr::tr("Validation report: %1").arg(name);
    const QString fact = Tr::tr("%1: %2");
    document.add(Document::Paragraph{QStringList{
        fact.arg(Tr::tr("Source"),
                 Tr::tr("%1, with %Ln record(s)", nullptr, static_cast<int>(snapshot->index->rowCount())).arg(name)),
        fact.arg(Tr::tr("Teachers"), teachers.isEmpty() ? Tr::tr("none") : teachers.join(", ")),
        fact.arg(Tr::tr("Model version"),
                 versions.isEmpty() ? Tr::tr("not stated in the records") : versions.join(", ")),
        fact.arg(Tr::tr("Made"),
                 Tr::tr("%1, by Tiebreak %2").arg(QDate::currentDate().toString(Qt::ISODate), version()))}
                                         .join('\n')});
    const auto isOnSynthetic = [](const AlertRule& rule) { return std::ranges::count(rule.whenAny, "synthetic") > 0; };
    if (std::ranges::any_of(snapshot->codebook().presentation.alerts, isOnSynthetic) &&
        snapshot->index->table().has("synthetic") && snapshot->index->rowCount() > 0 &&
        parseBoolean(snapshot->index->table().text("synthetic", 0)) == true)
        document.addCaution(Tr::tr(
            "These records are synthetic, and so are their scores. The figures say nothing about any real model."));
}

void addLabelCounts(Document& document, const SnapshotPtr& snapshot, const Progress& progress)
{
    document.add(Document::Heading{1, Tr::tr("Curators’ labels")});
    ReportTable table{{Tr::tr("Status"), Tr::tr("Records")}};
    for (const auto& [label, query] : {std::pair{Tr::tr("Unlabeled"), QString("is:unlabeled")},
                                       {Tr::tr("Partly labeled"), "is:partial"},
                                       {Tr::tr("Fully labeled"), "is:labeled -is:partial"}})
        table.rows.push_back(
            {ReportCell::ofText(label), ReportCell::ofCount(Selection(snapshot, query, progress).count(), {})});
    document.add(table);
}

} // namespace

Document makeReport(const SnapshotPtr& snapshot, const ReportRequest& request, const Progress& progress)
{
    Document body;
    QStringList findings;
    for (const Sample& sample :
         request.sample.isEmpty() ? snapshot->samples : std::vector{snapshot->sample(request.sample)})
        findings << addStudySection(body, {snapshot, sample.name, progress.withoutReports(), request.interval}, request,
                                    progress);
    const bool hasEstimates = !findings.isEmpty();

    // Beside a sample's estimates, unweighted figures would mislead a reader who did not ask for them.
    const Subject evaluated =
        request.evaluated.value_or(request.subject.value_or(Subject{firstReferenceQuestion(*snapshot)}));
    if (request.evaluated || snapshot->samples.empty())
        findings << addEvaluationSection(body, snapshot, evaluated, progress);
    for (const Hunt& hunt : snapshot->hunts) {
        try {
            findings << addHuntSection(body, snapshot, hunt, progress);
        } catch (const UsageError& error) {
            // The hunt's class or search may have gone with an added file.
            body.addCaution(hunt.subject + ": " + error.text());
        }
    }
    if (snapshot->samples.empty()) {
        findings << Tr::tr("No sample has been drawn, so nothing here is an estimate for records that have no label.");
        addLabelCounts(body, snapshot, progress.withoutReports());
    }

    Document document;
    addSource(document, snapshot);
    document.add(Document::Heading{1, Tr::tr("Findings")});
    document.add(Document::List{findings});
    if (hasEstimates)
        document.addNote(Tr::tr("A range in brackets is a 95% interval: the true figure is likely to lie within it."));
    std::ranges::move(body.blocks, std::back_inserter(document.blocks));
    return document;
}

} // namespace tiebreak
