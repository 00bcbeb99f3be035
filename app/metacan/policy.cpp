#include "app/metacan/policy.h"

#include "app/base/text.h"
#include "app/source/index/chunk_builder.h"
#include "app/source/index/teacher_columns.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace tiebreak::metacan {
namespace {

enum class Regime : std::uint8_t { Thresholds, Exempt, OtherModel };

struct Evidence {
    bool candidate = false;
    bool consensus = false;
    std::optional<float> threshold;
    float codexScore = missingScore;
};

struct Verdicts {
    Verdict codex;
    Verdict gemma;
};

Verdicts weigh(const Evidence& evidence, Regime regime)
{
    if (evidence.consensus)
        return {Verdict::Yes, Verdict::Yes};
    if (!evidence.candidate)
        return {evidence.threshold && regime != Regime::Exempt ? Verdict::No : Verdict::Undecided, Verdict::No};
    if (regime == Regime::OtherModel)
        return {Verdict::Undecided, Verdict::Undecided};
    if (!evidence.threshold || regime == Regime::Exempt)
        return {Verdict::Undecided, Verdict::Yes};
    if (std::isnan(evidence.codexScore))
        return {Verdict::Undecided, Verdict::Undecided};
    const bool codexSaidYes = evidence.codexScore >= *evidence.threshold;
    return {toVerdict(codexSaidYes), toVerdict(!codexSaidYes)};
}

std::vector<Regime> regimesOf(const Segment& segment, const std::string& prefix)
{
    const Chunk versions = segment.chunk(prefix + "prediction.model_version");
    const Chunk uncertainty = segment.chunk(prefix + "prediction.threshold_uncertainty_score");
    std::vector<Regime> regimes(segment.rowCount, Regime::Thresholds);
    for (Row row = 0; row < segment.rowCount; ++row) {
        if (versions.view(row) != modelVersion)
            regimes[row] = Regime::OtherModel;
        else if (uncertainty.number(row) == 0)
            regimes[row] = Regime::Exempt;
    }
    return regimes;
}

/// Whether a row's list of categories names the class, or its flag is set.
bool says(const Chunk& chunk, Row row, const Question& question, ClassIndex index)
{
    if (question.kind == QuestionKind::Flag)
        return chunk.hasTexts() ? chunk.view(row) == "t" || parseBoolean(chunk.view(row)) == true
                                : chunk.number(row) == 1;
    return std::ranges::any_of(chunk.codesAt(row), [&, &item = question.classes[index]](Code code) {
        return chunk.texts[code] == item.key || item.past.wasNamed(chunk.texts[code]) ||
               item.past.tookIn(chunk.texts[code]);
    });
}

/// Codex and Gemma, or the two teachers of a file that was added under a name.
struct TeacherPair {
    TeacherIndex codex = 0;
    TeacherIndex gemma = 0;
    /// What the paths of their fields begin with.
    std::string prefix;
};

std::vector<TeacherPair> pairsIn(const Codebook& codebook)
{
    std::vector<TeacherPair> pairs;
    for (TeacherIndex codex = 0; codex < codebook.teachers.size(); ++codex) {
        const std::string key = caseFolded(codebook.teachers[codex].key);
        if (key != "codex" && !key.ends_with("-codex"))
            continue;
        std::string lead = codebook.teachers[codex].key;
        lead.resize(lead.size() - std::string_view("codex").size());
        if (const auto gemma = codebook.findTeacher(lead + "gemma"))
            pairs.push_back({codex, *gemma, lead.empty() ? lead : lead.substr(0, lead.size() - 1) + '.'});
    }
    return pairs;
}

/// The first model's predictions have a flag for each category, or a list of them, under other names.
class FirstModelDecisions {
public:
    FirstModelDecisions(const Segment& segment, const Question& question, const std::string& prefix)
    {
        for (const AnswerClass& item : question.classes) {
            candidates_.push_back(segment.chunk(prefix + "candidate_union__" + item.key));
            consensus_.push_back(segment.chunk(prefix + "consensus_intersection__" + item.key));
            keys_.push_back(item.key);
        }
        candidateList_ = segment.chunk(prefix + "prediction_json.candidate_union");
        consensusList_ = segment.chunk(prefix + "prediction_json.consensus_intersection");
    }

    /// Returns what both teachers said. Where only one said yes, the record does not tell which.
    Answer sharedAnswer(Row row, const ScoreColumns& scores) const
    {
        Answer answer(keys_.size(), Verdict::Undecided);
        for (ClassIndex index = 0; index < scores.size(); ++index) {
            const auto lists = [&](const Chunk& list) {
                return std::ranges::any_of(list.codesAt(row),
                                           [&](Code code) { return list.texts[code] == keys_[index]; });
            };
            const bool isListable = !candidateList_.codesAt(row).empty() && !std::isnan(scores[index][row]);
            if (consensus_[index].view(row) == "true" || lists(consensusList_))
                answer.set(index, Verdict::Yes);
            else if (candidates_[index].view(row) == "false" || (isListable && !lists(candidateList_)))
                answer.set(index, Verdict::No);
        }
        return answer;
    }

private:
    std::vector<std::string> keys_;
    std::vector<Chunk> candidates_;
    std::vector<Chunk> consensus_;
    Chunk candidateList_;
    Chunk consensusList_;
};

class Policy : public DecisionPolicy {
public:
    void decide(const Codebook& codebook, Segment& segment) const override
    {
        std::vector<bool> isExempt(segment.rowCount);
        for (const TeacherPair& pair : pairsIn(codebook)) {
            const std::vector<Regime> regimes = regimesOf(segment, pair.prefix);
            for (const std::string_view key : {"categories", "about_ca_system", "about_ca_topic"}) {
                if (const auto question = codebook.findQuestion(key))
                    decideQuestion(codebook, segment, regimes, *question, pair);
            }
            const Chunk versions = segment.chunk(pair.prefix + "prediction.model_version");
            for (Row row = 0; row < segment.rowCount; ++row) {
                if (regimes[row] != Regime::Thresholds && (pair.prefix.empty() || !versions.view(row).empty()))
                    isExempt[row] = true;
            }
        }
        ChunkBuilder exempt;
        for (Row row = 0; row < segment.rowCount; ++row)
            exempt.set(row, isExempt[row] ? "true" : "");
        segment.chunks.emplace_back(columns::exempt, exempt.finish(segment.rowCount));
    }

    bool reads(std::string_view path) const override
    {
        constexpr std::array beginnings{"prediction.", "prediction_json", "candidate_union__",
                                        "consensus_intersection__"};
        return std::ranges::any_of(beginnings, [&](const char* beginning) { return path.starts_with(beginning); });
    }

private:
    static void decideQuestion(const Codebook& codebook, Segment& segment, const std::vector<Regime>& regimes,
                               QuestionIndex questionIndex, const TeacherPair& pair)
    {
        const TeacherIndex codex = pair.codex;
        const Question& question = codebook.questions[questionIndex];
        const bool isFlag = question.kind == QuestionKind::Flag;
        const std::string key = question.names().back();
        const auto stored = [&](const std::string& which) {
            return segment.chunk(pair.prefix + "prediction." + (isFlag ? key + '_' + which : which + '_' + key));
        };
        const Chunk candidates = stored("candidate");
        const Chunk consensus = stored("consensus");
        const ScoreColumns scores = scoreColumns(segment, codebook, questionIndex, codex);
        const Chunk topicFlags = segment.chunk(pair.prefix + "prediction.about_ca_topic_candidate");
        const FirstModelDecisions firstModel(segment, question, pair.prefix);

        ChunkBuilder codexAnswers({.alwaysText = true});
        ChunkBuilder gemmaAnswers({.alwaysText = true});
        for (Row row = 0; row < segment.rowCount; ++row) {
            // In a table, an empty list of categories is an empty cell among the other decisions.
            const bool isDecided = isFlag ? !candidates.text(row).empty()
                                          : !candidates.codesAt(row).empty() || !topicFlags.view(row).empty();
            if (!isDecided) {
                if (const Answer shared = isFlag ? Answer() : firstModel.sharedAnswer(row, scores);
                    shared.isAnswered()) {
                    codexAnswers.set(row, shared.code());
                    gemmaAnswers.set(row, shared.code());
                }
                continue;
            }
            Answer ofCodex(question.classes.size(), Verdict::Undecided);
            Answer ofGemma = ofCodex;
            for (ClassIndex index = 0; index < scores.size(); ++index) {
                const Verdicts verdicts =
                    weigh({says(candidates, row, question, index), says(consensus, row, question, index),
                           question.classes[index].thresholds[codex], scores[index][row]},
                          regimes[row]);
                ofCodex.set(index, verdicts.codex);
                ofGemma.set(index, verdicts.gemma);
            }
            for (Answer* answer : {&ofCodex, &ofGemma}) {
                if (isFlag && answer->isAnswered())
                    answer->set(flagNo, toVerdict(!answer->has(flagYes)));
            }
            codexAnswers.set(row, ofCodex.code());
            gemmaAnswers.set(row, ofGemma.code());
        }
        segment.chunks.emplace_back(columns::answer(questionIndex, codex), codexAnswers.finish(segment.rowCount));
        segment.chunks.emplace_back(columns::answer(questionIndex, pair.gemma), gemmaAnswers.finish(segment.rowCount));
    }
};

} // namespace

const DecisionPolicy& policy()
{
    static const Policy instance;
    return instance;
}

bool hasWorkId(const Json& record)
{
    const std::string id = scalarText(member(record, "id"));
    return id.size() > 1 && id[0] == 'W' && id.find_first_not_of("0123456789", 1) == std::string::npos;
}

bool fits(const Json& record)
{
    const bool isOfLabelingRound = hasWorkId(record) && record.contains("selected_for");
    return isOfLabelingRound || record.contains("ca_institutions") || record.contains("genre_scores_codex") ||
           record.contains("score__codex__metaresearch") || record.contains("score__gemma__metaresearch") ||
           record.contains("abstract_idx") || record.contains("route_ca_aff") || record.contains("score_opus") ||
           member(record, "score").contains("opus") || member(record, "prediction").contains("genre_codex") ||
           member(record, "prediction").contains("about_ca_topic_score_codex") || record.contains("machine_scores") ||
           member(record, "prediction").contains("genre_scores_codex");
}

} // namespace tiebreak::metacan
