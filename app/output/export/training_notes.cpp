#include "app/output/export/training_notes.h"

#include "app/base/text.h"
#include "app/base/tr.h"

namespace tiebreak {

QStringList trainingNotes(const Codebook& codebook, const ExportRequest& request, const TrainingSummary& summary)
{
    const TrainingOptions options = request.training.value();
    const auto sampled = static_cast<int>(summary.sampled);
    const auto taken = static_cast<int>(summary.taken);
    QStringList notes;
    if (summary.withoutLabel > 0)
        notes << Tr::tr("Left out: %Ln record(s) with no label.", nullptr, static_cast<int>(summary.withoutLabel));
    if (sampled > 0) {
        notes << (options.withSamples
                      ? Tr::tr("Included: %Ln record(s) of an audit sample, or duplicates of one. That audit cannot "
                               "judge a model that is trained on them.",
                               nullptr, sampled)
                      : Tr::tr("Left out: %Ln record(s) of an audit sample, or duplicates of one.", nullptr, sampled));
    }
    if (taken == 0)
        notes << Tr::tr("No answer was taken from a teacher.");
    else
        notes << (options.withTaken ? Tr::tr("Included: %Ln answer(s) taken from a teacher.", nullptr, taken)
                                    : Tr::tr("Left out: %Ln answer(s) taken from a teacher.", nullptr, taken));
    if (summary.withoutText > 0)
        notes << Tr::tr("The text is empty in %Ln record(s).", nullptr, static_cast<int>(summary.withoutText));
    if (request.format != ExportFormat::Csv && request.format != ExportFormat::FrenchCsv)
        return notes;
    if (summary.guarded > 0) {
        notes << Tr::tr("An apostrophe goes before %Ln text(s) that a spreadsheet would run as a formula. JSON Lines "
                        "and Parquet add none.",
                        nullptr, static_cast<int>(summary.guarded));
    }
    static const QStringList missingToPandas{"NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "None"};
    for (const TrainingSummary::ClassCount& count : summary.classes) {
        if (const QString key = toQString(classKeyOf(codebook, count)); missingToPandas.contains(key))
            notes
                << Tr::tr("pandas reads the class “%1” as missing, unless it is given keep_default_na=False.").arg(key);
    }
    return notes;
}

std::string classKeyOf(const Codebook& codebook, const TrainingSummary::ClassCount& count)
{
    const std::optional<ClassIndex> index = count.subject.classIndex;
    return index ? codebook.questions[count.subject.question].classes[*index].key : std::string(noClass);
}

ReportTable classCountTable(const Codebook& codebook, const ExportCounts& counts)
{
    const QStringList splits{Tr::tr("Training"), Tr::tr("Validation"), Tr::tr("Test")};
    ReportTable table{{Tr::tr("Question"), Tr::tr("Class")}};
    for (const ExportedFile& file : counts.files)
        table.columns << (file.split ? splits[static_cast<qsizetype>(*file.split)] : Tr::tr("Records"));
    for (const TrainingSummary::ClassCount& count : counts.training.value().classes) {
        auto& row = table.rows.emplace_back(
            std::vector{ReportCell::ofText(toQString(trainingColumnOf(codebook, count.subject.question))),
                        ReportCell::ofText(toQString(classKeyOf(codebook, count)))});
        for (const Count inFile : count.counts)
            row.push_back(ReportCell::ofCount(inFile, {}));
    }
    return table;
}

} // namespace tiebreak
