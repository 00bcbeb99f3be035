#include "tests/support/made_up_review.h"

#include "app/base/random.h"

namespace tiebreak::test {

QString MadeUpReview::writeInto(const Sandbox& sandbox, const QString& name) const
{
    const std::array<std::string, 4> english{"reminder", "alert", "checklist", "feedback"};
    const std::array<std::string, 4> french{"décision", "Décision", "aide-mémoire", "rétroaction"};
    Random words(1);
    Random noise(2);
    QByteArrayList lines;
    for (int number = 0; number < size; ++number) {
        const bool isHit = number % 10 == 0;
        std::string abstract;
        for (int word = 0; word < 20; ++word) {
            abstract += words.chance(isHit ? signal : 0.01) ? words.pick(isFrench ? french : english)
                                                            : "w" + std::to_string(words.below(200));
            abstract += ' ';
        }
        Json record{{"id", "r" + std::to_string(number)},
                    {"title", "Study"},
                    {"abstract", abstract},
                    {"truth", isHit ? "yes" : "no"}};
        const bool isRaised = (scores == Scores::Good && isHit) || (scores == Scores::Backward && !isHit);
        if (scores != Scores::None)
            record["score_m"] = static_cast<double>(1 + noise.below(550)) / 1000 + (isRaised ? 0.44 : 0);
        lines << QByteArray::fromStdString(toText(record));
    }
    Json codebook = parseJson(R"({"codebook":1,"questions":[{"key":"included","kind":"flag"}]})");
    if (scores != Scores::None) {
        codebook["teachers"] = Json::array({"m"});
        codebook["questions"][0].update({{"scores", "score_{teacher}"}, {"threshold", 0.5}});
    }
    sandbox.write(name + ".codebook.json", QByteArray::fromStdString(toText(codebook)));
    return sandbox.write(name, lines.join('\n'));
}

} // namespace tiebreak::test
