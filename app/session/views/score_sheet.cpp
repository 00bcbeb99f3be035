#include "app/session/views/score_sheet.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/session/views/captions.h"

#include <QLocale>

#include <cmath>

namespace tiebreak {
namespace {

constexpr std::size_t mostLines = 14;

void addLines(const Index& index, Row row, QuestionIndex questionIndex, std::vector<ScoreSheet::Line>& lines)
{
    const Codebook& codebook = index.codebook();
    const Question& question = codebook.questions[questionIndex];
    const bool isFlag = question.kind == QuestionKind::Flag;
    const bool isExempt = !index.table().view(columns::exempt, row).empty();
    const std::size_t first = lines.size();
    for (ClassIndex at = 0; at < (isFlag ? 1 : question.classes.size() - question.unscoredCount); ++at) {
        const AnswerClass& item = question.classes[at];
        lines.push_back({questionIndex, at, isFlag ? question.label : item.label, isFlag ? question.help : item.help});
    }
    for (TeacherIndex teacher = 0; teacher < codebook.teachers.size(); ++teacher) {
        const std::vector<float> scores = index.scores(row, questionIndex, teacher);
        const Answer answer = index.answer(row, questionIndex, teacher);
        for (ClassIndex at = 0; first + at < lines.size(); ++at) {
            lines[first + at].readings.push_back({at < scores.size() ? scores[at] : missingScore, answer.has(at),
                                                  isExempt ? std::nullopt : question.classes[at].thresholds[teacher]});
        }
    }
}

float prominence(const ScoreSheet::Line& line)
{
    float highest = 0;
    for (const ScoreSheet::Reading& reading : line.readings)
        highest = std::fmax(highest, reading.isAnswer ? 2 : reading.score);
    return highest;
}

} // namespace

std::vector<ChartGroup> chartGroups(const Codebook& codebook)
{
    std::vector<ChartGroup> groups;
    std::vector<ChartGroup> conditional;
    ChartGroup flags;
    for (const QuestionIndex index : codebook.displayOrder) {
        const Question& question = codebook.questions[index];
        if (codebook.teachers.empty() || (question.scoreCount() == 0 && !question.hasStoredAnswers()))
            continue;
        if (question.kind == QuestionKind::Flag)
            flags.push_back(index);
        else
            (question.condition ? conditional : groups).push_back({index});
    }
    groups.insert(groups.end(), conditional.begin(), conditional.end());
    if (!flags.empty())
        groups.push_back(flags);
    return groups;
}

bool lacksPredictions(const Index& index)
{
    const Codebook& codebook = index.codebook();
    for (QuestionIndex question = 0; question < codebook.questions.size(); ++question) {
        for (TeacherIndex teacher = 0; teacher < codebook.teachers.size(); ++teacher) {
            const auto& chunks = index.table().column(columns::answer(question, teacher)).chunks;
            if (std::ranges::any_of(chunks, [](const Chunk& chunk) { return chunk.texts.size() > 1; }))
                return false;
        }
    }
    return std::ranges::any_of(codebook.questions, [](const Question& question) {
        return question.kind == QuestionKind::Single && question.scoreCount() > 0;
    });
}

QString titleOf(const Codebook& codebook, const ChartGroup& group)
{
    return group.size() > 1 ? Tr::tr("Flags") : codebook.questions[group.front()].label;
}

ScoreSheet makeScoreSheet(const Index& index, Row row, const ChartGroup& group)
{
    const Codebook& codebook = index.codebook();
    const Answer splits = Answer::fromCode(index.table().view(columns::splits, row));
    ScoreSheet sheet{.title = titleOf(codebook, group),
                     .areFaint = std::ranges::any_of(
                         group, [&](QuestionIndex question) { return codebook.questions[question].hasFaintScores(); })};
    QStringList captions;
    for (const QuestionIndex question : group) {
        addLines(index, row, question, sheet.lines);
        sheet.isSplit = sheet.isSplit || splits.has(question);
        sheet.gap = std::fmax(sheet.gap, static_cast<float>(index.table().number(columns::gap(question), row)));
        const QString caption = captionOf(index, row, question);
        captions << (group.size() > 1 ? Tr::tr("%1: %2").arg(codebook.questions[question].label, caption) : caption);
    }
    sheet.caption = lacksPredictions(index)
                        ? Tr::tr("There are no predictions yet. File > Add a File by Id brings them in.")
                        : captions.join('\n');
    if (const std::size_t count = sheet.lines.size(); count > mostLines) {
        std::ranges::stable_sort(sheet.lines, std::greater(), prominence);
        sheet.lines.resize(mostLines);
        sheet.title = Tr::tr("%1 (top %2 of %3)").arg(sheet.title, QString::number(mostLines), QString::number(count));
    }
    return sheet;
}

ReportTable briefTableOf(const Codebook& codebook, const ScoreSheet& sheet)
{
    ReportTable table{{Tr::tr("Class")}};
    for (const Teacher& teacher : codebook.teachers)
        table.columns << teacher.label;
    for (const ScoreSheet::Line& line : sheet.lines) {
        std::vector<ReportCell>& cells = table.rows.emplace_back(1, ReportCell::ofText(line.label));
        for (const ScoreSheet::Reading& reading : line.readings) {
            const QString score = std::isnan(reading.score) ? QString("–") : formatScore(reading.score);
            cells.push_back(ReportCell::ofText(reading.isAnswer ? Tr::tr("%1 yes").arg(score) : score));
            if (reading.threshold)
                cells.back().help = Tr::tr("Yes from a score of %1.").arg(formatScore(*reading.threshold));
        }
    }
    return table;
}

ReportTable tableOf(const Codebook& codebook, const ScoreSheet& sheet)
{
    ReportTable table{{sheet.title}};
    for (const Teacher& teacher : codebook.teachers)
        table.columns << Tr::tr("Score of %1").arg(teacher.label) << Tr::tr("Answer of %1").arg(teacher.label);
    for (const ScoreSheet::Line& line : sheet.lines) {
        std::vector<ReportCell>& cells = table.rows.emplace_back(1, ReportCell::ofText(line.label));
        for (const ScoreSheet::Reading& reading : line.readings) {
            cells.push_back({.raw = std::isnan(reading.score) ? std::string() : formatNumber(reading.score)});
            cells.push_back({.raw = reading.isAnswer ? "yes" : ""});
        }
    }
    return table;
}

} // namespace tiebreak
