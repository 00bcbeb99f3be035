#include "app/metacan/demo_author.h"

#include "app/base/atomic_file.h"
#include "app/base/json/json.h"
#include "app/base/text.h"

#include <nlohmann/json.hpp>

namespace tiebreak::metacan {
namespace {

/// How many candidates MétaCan has in each category, in the order of its score vectors.
constexpr std::array<double, 9> candidateCounts{74663, 188, 3772, 9844, 18903, 9887, 6068, 5797, 323855};
constexpr double frameSize = 4299418;

DemoAuthor::Phrases readPhrases(const Json& list)
{
    DemoAuthor::Phrases phrases;
    for (const Json& item : list) {
        const std::string both = scalarText(item);
        const std::size_t bar = both.find('|');
        phrases.push_back({both.substr(0, bar), bar == std::string::npos ? both : both.substr(bar + 1)});
    }
    return phrases;
}

DemoAuthor::Discipline readDiscipline(const Json& json)
{
    return {scalarText(json["name"]),      readPhrases(json["venues"]),  readPhrases(json["topics"]),
            readPhrases(json["subjects"]), readPhrases(json["factors"]), readPhrases(json["settings"])};
}

DemoAuthor::Kind readKind(const Codebook& codebook, const Json& json)
{
    const auto choice = [&](std::string_view key, const Json& right, const Json& rival) {
        const Question& question = codebook.questions[codebook.findQuestion(key).value()];
        return DemoTruth::Choice{question.findClass(scalarText(right)).value(),
                                 question.findClass(scalarText(rival)).value()};
    };
    return {json["weight"].get<double>(), choice("genre", json["genre"], json["rivals"][0]),
            choice("study_design", json["design"], json["rivals"][1]), readPhrases(json["titles"])};
}

std::optional<ClassIndex> pickCategory(Random& random)
{
    double place = random.unit() * frameSize;
    for (ClassIndex index = 0; index < candidateCounts.size(); ++index) {
        place -= candidateCounts[index];
        if (place < 0)
            return index;
    }
    return std::nullopt;
}

std::string capitalized(std::string text)
{
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

struct Theme {
    std::size_t language = 0;
    const DemoAuthor::Phrase& subject;
    const DemoAuthor::Phrase& factor;
    const DemoAuthor::Phrase& setting;

    std::string fill(const DemoAuthor::Phrase& pattern, Random& random) const
    {
        std::string text = replaced(pattern[language], "{subject}", subject[language]);
        text = replaced(std::move(text), "{factor}", factor[language]);
        text = replaced(std::move(text), "{setting}", setting[language]);
        text = replaced(std::move(text), "{n}", std::to_string(2 + random.below(400)));
        return capitalized(replaced(replaced(std::move(text), " de le ", " du "), " de les ", " des "));
    }
};

void writeRetraction(JsonWriter& json, bool isRetracted, std::uint64_t year)
{
    if (!isRetracted) {
        json.key("retraction").null();
        return;
    }
    json.key("retraction").open('{');
    json.key("nature").text("Retraction");
    json.key("reason").text("Error in the data");
    json.key("date").text(std::to_string(year + 1) + "-03-01");
    json.key("openalex_flagged").boolean(true);
    json.close('}');
}

} // namespace

DemoAuthor::DemoAuthor(const Codebook& codebook)
{
    const Json json = parseJson(readWholeFile(":/demo/vocabulary.json", 1 << 20));
    for (const Json& discipline : json["fields"])
        disciplines_.push_back(readDiscipline(discipline));
    research_ = readDiscipline(json["research"]);
    for (const AnswerClass& category : codebook.questions[codebook.findQuestion("categories").value()].classes)
        subjectsByCategory_.push_back(readPhrases(member(json["categories"], category.key)));
    for (const Json& kind : json["kinds"])
        kinds_.push_back(readKind(codebook, kind));
    junk_ = readKind(codebook, json["junk"]);
    shortTitles_ = readPhrases(json["short_titles"]);
    places_ = readPhrases(json["places"]);
    systemPlaces_ = readPhrases(json["system_places"]);
    for (const Json& choices : json["sentences"])
        sentences_.push_back(readPhrases(choices));
    institutions_ = readPhrases(json["institutions"]);
    funders_ = readPhrases(json["funders"]);
}

const DemoAuthor::Kind& DemoAuthor::pickKind(Random& random) const
{
    const double heaviest = std::ranges::max_element(kinds_, {}, &Kind::weight)->weight;
    while (true) {
        if (const Kind& kind = random.pick(kinds_); random.chance(kind.weight / heaviest))
            return kind;
    }
}

void DemoAuthor::writeAffiliation(JsonWriter& json, Random& random, const DemoTruth& truth) const
{
    const bool isAffiliated = random.chance(0.85);
    const bool isFunded = random.chance(0.25);
    const std::size_t first = random.below(institutions_.size());
    std::string institutions = isAffiliated ? institutions_[first][0] : "";
    if (isAffiliated && random.chance(0.3))
        institutions.append("; ").append(institutions_[(first + 1) % institutions_.size()][0]);
    json.key("ca_institutions").text(institutions);
    json.key("funders").text(isFunded ? random.pick(funders_)[0] : "");
    json.key("routes").open('{');
    json.key("ca_aff").boolean(isAffiliated);
    json.key("ca_fund").boolean(isFunded);
    json.key("ca_venue").boolean(!isAffiliated && !isFunded && !truth.aboutCanada);
    json.key("about_ca").boolean(truth.aboutCanada);
    json.key("invisible_to_affiliation_only").boolean(!isAffiliated);
    json.close('}');
}

DemoTruth DemoAuthor::writeWork(JsonWriter& json, Random& random, std::uint64_t number, bool withAbstract) const
{
    DemoTruth truth{.category = pickCategory(random)};
    const bool isJunk = truth.category && subjectsByCategory_[*truth.category].empty();
    const bool isResearch = truth.category && !isJunk;
    const Kind& kind = isJunk ? junk_ : pickKind(random);
    const Discipline& discipline = isResearch ? research_ : random.pick(disciplines_);
    truth.genre = kind.genre;
    truth.design = kind.design;
    truth.isExempt = isJunk && random.chance(0.13);
    truth.aboutCanada = !isJunk && random.chance(0.13);
    truth.aboutSystem = isResearch && truth.aboutCanada && random.chance(0.7);

    const Theme theme{random.chance(0.12) ? 1U : 0U,
                      random.pick(isResearch ? subjectsByCategory_[*truth.category] : discipline.subjects),
                      random.pick(discipline.factors), random.pick(discipline.settings)};
    // Compilers evaluate a call's arguments in different orders, so each draw is a statement of its own.
    const std::uint64_t oldest = random.below(40);
    const std::uint64_t year = 2025 - std::min(random.below(26), oldest);
    std::string title = theme.fill(random.pick(truth.isExempt ? shortTitles_ : kind.titles), random);
    if (truth.aboutCanada)
        title.append(" (").append(random.pick(truth.aboutSystem ? systemPlaces_ : places_)[theme.language]).append(")");
    else if (!isJunk && random.chance(0.3))
        title.append(" (")
            .append(std::to_string(year - 2 - random.below(20)))
            .append("–")
            .append(std::to_string(year - 1))
            .append(")");
    const bool hasAbstract = !isJunk && random.chance(0.833);
    const bool isRetracted = random.chance(0.002);
    const std::string digits = std::to_string(number);

    json.key("id").text("DEMO" + std::string(7 - std::min<std::size_t>(7, digits.size()), '0') + digits);
    json.key("synthetic").boolean(true);
    json.key("doi").textOrNull(random.chance(0.8) ? "10.5555/demo." + digits : "");
    json.key("title").text(title);
    json.key("year").integer(year);
    json.key("lang").text(theme.language == 0 ? "en" : "fr");
    constexpr std::array otherTypes{"preprint", "book-chapter", "dissertation", "report"};
    const char* const usualType = isJunk ? "paratext" : "article";
    json.key("type").text(random.chance(0.75) ? usualType : random.pick(otherTypes));
    json.key("venue").text(random.pick(discipline.venues)[0]);
    json.key("topic").text(random.pick(discipline.topics)[0]);
    json.key("field").text(discipline.name);
    json.key("cited_by").integer(random.below(1 + random.below(1 + 8 * (2026 - year))));
    json.key("is_retracted").boolean(isRetracted);
    json.key("has_abstract").boolean(hasAbstract);
    std::string abstract;
    for (const Phrases& choices : sentences_)
        abstract.append(abstract.empty() ? "" : " ").append(theme.fill(random.pick(choices), random));
    if (withAbstract)
        json.key("abstract").textOrNull(hasAbstract ? abstract : "");
    json.key("keywords")
        .text(isJunk ? ""
                     : capitalized(theme.subject[0])
                           .append("; ")
                           .append(capitalized(theme.factor[0]))
                           .append("; ")
                           .append(discipline.name));
    writeAffiliation(json, random, truth);
    writeRetraction(json, isRetracted, year);
    return truth;
}

} // namespace tiebreak::metacan
