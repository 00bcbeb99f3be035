#include "app/session/views/codebook_preview.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/catalog.h"
#include "app/query/rater_fields.h"
#include "app/review/codebook_choice.h"
#include "app/session/views/cells.h"
#include "app/source/index/indexer.h"

namespace tiebreak {

CodebookPreview previewCodebook(const QString& source, const Reading& reading, const std::string& codebookText,
                                const std::vector<Layer>& layers)
{
    constexpr Row shownRows = 6;
    constexpr std::size_t mostColumns = 24;
    constexpr qsizetype longestShown = 40;
    const CodebookChoice choice = chooseCodebook(source, {.text = codebookText, .reading = reading}, {});
    const Codebook& codebook = *choice.codebook;
    const IndexPtr index = buildPreview(choice.planFor(source, layers))->under(choice.codebook);
    const auto snapshot =
        std::make_shared<const Snapshot>(Snapshot{.index = index,
                                                  .asked = Asked(codebook.questions.size(), true),
                                                  .pairings = std::make_shared<const Pairings>(*index)});
    std::vector<Field> fields{findField(snapshot, "id"), findField(snapshot, "title")};
    if (codebook.textField != codebook.titleField)
        fields.push_back(findField(snapshot, "abstract"));
    for (const QuestionIndex question : codebook.displayOrder) {
        for (const Rater& rater : snapshot->raters()) {
            if (rater.isInRecords() && fields.size() < mostColumns)
                fields.push_back(answerField(snapshot, question, rater));
            const Question& asked = codebook.questions[question];
            if (rater.kind == RaterKind::Teacher && asked.kind == QuestionKind::Flag && asked.scoreCount() > 0 &&
                asked.hasStoredAnswers()) {
                fields.push_back(scoreField(snapshot, question, flagYes, rater));
                fields.back().label = Tr::tr("Probability of yes");
            }
        }
    }
    CodebookPreview preview;
    if (listSourceFiles(source).size() == 1)
        preview.facts = SourceText(snapshot->index->files().front().path, reading, {}, true).facts();
    for (const Field& field : fields)
        preview.table.columns << field.label;
    for (Row row = 0; row < std::min(shownRows, snapshot->index->rowCount()); ++row) {
        std::vector<ReportCell>& cells = preview.table.rows.emplace_back();
        for (const Field& field : fields)
            cells.push_back(ReportCell::ofText(elided(cellOf(*snapshot, field, row).text, longestShown)));
    }
    if (const std::vector<Problem> problems = snapshot->index->problems(); !problems.empty())
        preview.firstProblem =
            problems.front().line == 0
                ? problems.front().message.text()
                : Tr::tr("Line %1: %2").arg(QString::number(problems.front().line), problems.front().message.text());
    return preview;
}

} // namespace tiebreak
