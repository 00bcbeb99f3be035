// Writes synthetic records that are as varied as real ones. Usage: lifelike FILE COUNT
// The demo's records are made to be read, and repeat themselves far too much for a benchmark.

#include "app/base/atomic_file.h"
#include "app/base/parallel.h"
#include "app/codebook/codebook_reader.h"
#include "app/metacan/demo_prediction.h"

#include <QCoreApplication>

#include <cctype>
#include <cmath>
#include <fstream>

using namespace tiebreak;

namespace {

/// The first text is the most frequent.
using RankedTexts = std::vector<std::string>;

/// Draws by Zipf's law, which words, journals and keywords all follow.
const std::string& draw(const RankedTexts& texts, Random& random)
{
    return texts[static_cast<std::size_t>(std::pow(static_cast<double>(texts.size() + 1), random.unit())) - 1];
}

std::string capitalized(std::string text)
{
    text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

/// Returns the commonest words of a language, and then the words of one of Debian's lists in a random order.
RankedTexts vocabulary(const QString& commonest, const char* listPath)
{
    RankedTexts words;
    for (const QString& word : commonest.split(' '))
        words.push_back(word.toStdString());
    const auto commonCount = std::ssize(words);
    std::ifstream list(listPath);
    for (std::string word; std::getline(list, word);) {
        if (!word.ends_with("'s"))
            words.push_back(word);
    }
    if (std::ssize(words) == commonCount)
        qFatal("Cannot read %s", listPath);
    std::ranges::sort(words.begin() + commonCount, words.end(), {}, hashBytes);
    return words;
}

class Author {
public:
    Author()
    {
        // The benchmark searches for this word, without its accent.
        french_.at(2000) = "pergélisol";
    }

    void writeWork(JsonWriter& json, Random& random, std::uint64_t number) const
    {
        const bool isFrench = random.chance(0.12);
        const RankedTexts& words = isFrench ? french_ : english_;
        const std::uint64_t year = 2025 - random.below(1 + random.below(40));
        const bool hasAbstract = random.chance(0.75);
        json.key("id").text('W' + std::to_string(1'000'000'000 + number * 613));
        json.key("synthetic").boolean(true);
        json.key("doi").textOrNull(random.chance(0.8) ? "10.5555/" + toHex(random.next()) : "");
        json.key("title").text(sentence(words, 7 + random.below(13), random));
        json.key("year").integer(year);
        json.key("lang").text(isFrench ? "fr" : "en");
        json.key("type").text(random.chance(0.6) ? types_.front() : draw(types_, random));
        json.key("venue").text(random.chance(0.9) ? draw(venues_, random) : "");
        json.key("topic").text(draw(topics_, random));
        json.key("field").text(draw(fields_, random));
        json.key("cited_by").integer(random.below(1 + random.below(1 + 8 * (2026 - year))));
        json.key("is_retracted").boolean(false);
        json.key("has_abstract").boolean(hasAbstract);
        json.key("abstract").textOrNull(hasAbstract ? abstract(words, random) : "");
        const std::string institutions = joined(institutions_, random.below(4), random);
        const std::string funders = joined(funders_, random.chance(0.25) ? 1 + random.below(3) : 0, random);
        json.key("ca_institutions").text(institutions);
        json.key("funders").text(funders);
        json.key("keywords").text(joined(keywords_, 3 + random.below(13), random));
        json.key("routes").open('{');
        json.key("ca_aff").boolean(!institutions.empty());
        json.key("ca_fund").boolean(!funders.empty());
        json.key("ca_venue").boolean(random.chance(0.1));
        json.key("about_ca").boolean(random.chance(0.13));
        json.key("invisible_to_affiliation_only").boolean(institutions.empty());
        json.close('}');
        json.key("retraction").null();
    }

private:
    RankedTexts names(std::size_t count, std::size_t meanWordCount) const
    {
        Random random(count);
        RankedTexts all(count);
        for (std::string& name : all) {
            const RankedTexts& words = random.chance(0.15) ? french_ : english_;
            name = capitalized(random.pick(words));
            for (std::size_t more = random.below(2 * meanWordCount - 1); more > 0; --more)
                name.append(" ").append(draw(words, random));
        }
        return all;
    }

    static std::string joined(const RankedTexts& texts, std::size_t count, Random& random)
    {
        std::string list;
        for (; count > 0; --count)
            list.append(list.empty() ? "" : "; ").append(draw(texts, random));
        return list;
    }

    /// Numbers and signs give even English texts words that occur once, and characters outside ASCII.
    static std::string sentence(const RankedTexts& words, std::size_t wordCount, Random& random)
    {
        constexpr std::array signs{"–", " ± ", "’", " µg/"};
        std::string text = capitalized(draw(words, random));
        for (; wordCount > 1; --wordCount) {
            const std::size_t lot = random.below(1000);
            text += lot < 4 ? signs.at(lot) : lot < 60 ? ", " : " ";
            text += lot < 25 ? std::to_string(random.below(5000)) : draw(words, random);
        }
        return text;
    }

    static std::string abstract(const RankedTexts& words, Random& random)
    {
        std::string text;
        for (int count = 0; count < 8; ++count)
            text.append(text.empty() ? "" : " ").append(sentence(words, 12 + random.below(27), random)).append(".");
        return text;
    }

    RankedTexts english_ = vocabulary("the of and in to a with for is was were that on by are as from this we be an at",
                                      "/usr/share/dict/american-english");
    RankedTexts french_ = vocabulary("de la et les des le à en un une du dans est que pour sur par au qui été où",
                                     "/usr/share/dict/french");
    RankedTexts types_{"article", "book-chapter", "preprint", "dissertation", "review", "report", "dataset", "other"};
    RankedTexts venues_ = names(60'000, 4);
    RankedTexts keywords_ = names(45'000, 2);
    RankedTexts funders_ = names(8000, 5);
    RankedTexts topics_ = names(4500, 4);
    RankedTexts institutions_ = names(2500, 4);
    RankedTexts fields_ = names(26, 2);
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const std::uint64_t count = QCoreApplication::arguments().value(2).toULongLong();
    const CodebookPtr codebook = builtInCodebook("metacan");
    const metacan::DemoAuthor demoAuthor(*codebook);
    const Author author;
    AtomicFile file(QCoreApplication::arguments().value(1));
    constexpr std::uint64_t countAtOnce = 16384;
    for (std::uint64_t first = 0; first < count; first += countAtOnce) {
        const auto blocks = mapRanges(std::min(countAtOnce, count - first), [&](std::size_t begin, std::size_t end) {
            std::string lines;
            JsonWriter json(lines);
            for (std::uint64_t number = first + begin; number < first + end; ++number) {
                Random random(number);
                // The demo's work is thrown away. It only settles the classes that the teachers try to predict.
                std::string unused;
                JsonWriter unusedJson(unused);
                const metacan::DemoTruth truth = demoAuthor.writeWork(unusedJson, random, number, false);
                json.open('{');
                author.writeWork(json, random, number);
                metacan::writeMachineOutput(json, random, *codebook, truth);
                json.close('}');
                lines += '\n';
            }
            return lines;
        });
        for (const std::string& block : blocks)
            file.write(block);
    }
    file.commit();
}
