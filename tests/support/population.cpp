#include "tests/support/population.h"

#include "app/labels/entry.h"
#include "app/labels/rulings.h"

namespace tiebreak::test {
namespace {

constexpr const char* flagCodebook = R"({"codebook":1,"teachers":["m"],"questions":[
    {"key":"hit","kind":"flag","scores":"score_{teacher}","threshold":0.5},
    {"key":"why","kind":"single","classes":["a","b"],"only_with":{"question":"hit","class":"yes"},"optional":true}]})";

} // namespace

QString population(const Sandbox& sandbox, int size, const std::function<double(int)>& scoreOf, bool isReversed)
{
    QByteArrayList lines;
    for (int number = 0; number < size; ++number) {
        lines << QByteArray::fromStdString(toText({{"id", "r" + std::to_string(number)},
                                                   {"title", "Work " + std::to_string(number)},
                                                   {"lang", number % 3 == 0 ? "fr" : "en"},
                                                   {"score_m", scoreOf(number)}}));
    }
    if (isReversed)
        std::reverse(lines.begin(), lines.end());
    const QString name = isReversed ? QString("reversed.jsonl") : QString("p.jsonl");
    sandbox.write(name + ".codebook.json", flagCodebook);
    return sandbox.write(name, lines.join('\n'));
}

double highBelowTen(int number)
{
    return number < 10 ? 0.9 : 0.1;
}

SampleRequest twoStrata(Count size, std::uint64_t seed, unsigned coders)
{
    return {{.name = "s",
             .strata = {{"high", "hit@m:yes"}, {"rest"}},
             .seed = seed,
             .coders = coders,
             .allocation = Allocation::Equal},
            size};
}

void draw(Review& review, const SampleRequest& request)
{
    review.submit(StoreSample{review.snapshot()->index, drawSample(review.snapshot(), request, {})});
}

std::vector<std::string> sampledIds(const Review& review, const QString& more)
{
    std::vector<std::string> ids;
    for (const QString& id : idsWhere(review.snapshot(), "sample:s " + more, "sample.s"))
        ids.push_back(id.toStdString());
    return ids;
}

void adjudicate(Review& review, const std::string& id, const QString& name, std::string_view answers, bool isResolved)
{
    const SnapshotPtr snapshot = review.snapshot();
    const Row row = rowOf(review, id);
    review.submit(
        EditLabels{{{identify(*snapshot->index, row), adjudicatorId(name), formFromJson(snapshot->codebook(), answers),
                     false, rulingOn(snapshot->codebook(), snapshot->labels.at(row), isResolved)}}});
}

} // namespace tiebreak::test
