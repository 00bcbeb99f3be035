#include "app/analysis/disagreement/scores.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/query/catalog.h"

namespace tiebreak {
namespace {

constexpr std::size_t binCount = 40;

std::vector<Rater> teachersOf(const RaterPair& pair)
{
    std::vector<Rater> teachers;
    for (const Rater& rater : {pair.first, pair.second}) {
        if (rater.kind == RaterKind::Teacher && std::ranges::count(teachers, rater.name, &Rater::name) == 0)
            teachers.push_back(rater);
    }
    return teachers;
}

} // namespace

ReportCell Spread::describe(Region region) const
{
    Count count = 0;
    for (std::size_t row = region.bottom; row <= region.top; ++row) {
        for (std::size_t column = region.left; column <= region.right; ++column)
            count += counts[row * x.size() + column];
    }
    QStringList terms{(term + ' ' + x.query(region.left, region.right)).trimmed()};
    QStringList bounds{x.label(region.left, region.right)};
    if (y) {
        terms << y->query(region.bottom, region.top);
        bounds = {x.field().rater.value().label + ' ' + bounds.front(),
                  y->field().rater.value().label + ' ' + y->label(region.bottom, region.top)};
    }
    ReportCell cell = ReportCell::ofCount(count, terms.join(' '));
    cell.help = Tr::tr("%1: %Ln record(s)", nullptr, static_cast<int>(count)).arg(bounds.join(", "));
    return cell;
}

ReportTable Spread::asTable() const
{
    ReportTable table;
    std::vector<const Bins*> axes{&x};
    if (y)
        axes.push_back(&*y);
    for (const Bins* bins : axes)
        table.columns << Tr::tr("%1, from").arg(bins->field().label) << Tr::tr("%1, to").arg(bins->field().label);
    table.columns << Tr::tr("Records");
    for (std::size_t cell = 0; cell < counts.size(); ++cell) {
        std::vector<ReportCell>& row = table.rows.emplace_back();
        for (const Bins* bins : axes) {
            const std::size_t bin = bins == &x ? cell % x.size() : cell / x.size();
            for (const double edge : {bins->edges()[bin], bins->edges()[bin + 1]})
                row.push_back(ReportCell::ofText(toQString(formatNumber(edge))));
        }
        row.push_back(ReportCell::ofCount(counts[cell], {}));
    }
    return table;
}

ScoreSpreads spreadScores(const RaterPair& pair, QuestionIndex questionIndex, ClassIndex index,
                          const Progress& progress)
{
    const Question& question = pair.codebook().questions[questionIndex];
    const std::vector<Rater> teachers = index < question.scoreCount() ? teachersOf(pair) : std::vector<Rater>();
    const Selection selection = pair.select({}, progress);
    const bool isRootScale = question.hasFaintScores();
    const auto scoreBins = [&](const Rater& teacher) {
        return Bins::ofScores(scoreField(pair.snapshot, questionIndex, index, teacher), binCount, isRootScale);
    };
    const auto threshold = [&](const Rater& teacher) { return question.classes[index].thresholds[teacher.teacher]; };

    ScoreSpreads spreads;
    if (teachers.size() > 1) {
        spreads.scoreAgainstScore = {scoreBins(teachers[0]), scoreBins(teachers[1]), {}, isRootScale,
                                     threshold(teachers[0]), threshold(teachers[1])};
        Spread& both = *spreads.scoreAgainstScore;
        both.counts = density(both.x, both.y.value(), selection, progress);
        const Field gap = pair.codebook().teachers.size() == 2
                              ? gapField(pair.snapshot, questionIndex)
                              : gapField(pair.snapshot, questionIndex, teachers[0], teachers[1]);
        spreads.distributions.push_back({Bins::ofScores(gap, binCount, false)});
        for (const QString& name : pair.codebook().presentation.distributions) {
            if (const std::optional<Field> field = tryField(pair.snapshot, name))
                spreads.distributions.push_back({Bins::ofScores(*field, binCount, false)});
        }
    } else if (teachers.size() == 1) {
        Spread spread{scoreBins(teachers[0]), {}, {}, isRootScale, threshold(teachers[0])};
        spreads.distributions.push_back(spread);
        const Rater& other = pair.first.name == teachers[0].name ? pair.second : pair.first;
        const QString& label = question.kind == QuestionKind::Flag ? question.label : question.classes[index].label;
        for (const bool yes : {true, false}) {
            spread.term = pair.says(other, questionIndex, index, yes);
            spread.among = (yes ? Tr::tr("Where %1 says yes to “%2”") : Tr::tr("Where %1 says no to “%2”"))
                               .arg(other.label, label);
            if (other.kind != RaterKind::Teacher)
                spreads.distributions.push_back(spread);
        }
    }
    for (Spread& spread : spreads.distributions)
        spread.counts =
            histogram(spread.x, spread.term.isEmpty() ? selection : pair.select(spread.term, progress), progress);
    return spreads;
}

} // namespace tiebreak
