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

std::vector<Regime> regimesOf(const Segment& segment)
{
    const Chunk versions = segment.chunk("prediction.model_version");
    const Chunk uncertainty = segment.chunk("prediction.threshold_uncertainty_score");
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
    return std::ranges::any_of(chunk.codesAt(row),
                               [&](Code code) { return chunk.texts[code] == question.classes[index].key; });
}

class Policy : public DecisionPolicy {
public:
    void decide(const Codebook& codebook, Segment& segment) const override
    {
        const auto codex = codebook.findTeacher("codex");
        const auto gemma = codebook.findTeacher("gemma");
        if (!codex || !gemma)
            return;
        const std::vector<Regime> regimes = regimesOf(segment);
        for (const std::string_view key : {"categories", "about_ca_system", "about_ca_topic"}) {
            if (const auto question = codebook.findQuestion(key))
                decideQuestion(codebook, segment, regimes, *question, {*codex, *gemma});
        }
        ChunkBuilder exempt;
        for (Row row = 0; row < segment.rowCount; ++row)
            exempt.set(row, regimes[row] == Regime::Thresholds ? "" : "true");
        segment.chunks.emplace_back(columns::exempt, exempt.finish(segment.rowCount));
    }

private:
    static void decideQuestion(const Codebook& codebook, Segment& segment, const std::vector<Regime>& regimes,
                               QuestionIndex questionIndex, std::pair<TeacherIndex, TeacherIndex> teachers)
    {
        const auto [codex, gemma] = teachers;
        const Question& question = codebook.questions[questionIndex];
        const bool isFlag = question.kind == QuestionKind::Flag;
        const auto stored = [&](const std::string& which) {
            return segment.chunk("prediction." + (isFlag ? question.key + '_' + which : which + '_' + question.key));
        };
        const Chunk candidates = stored("candidate");
        const Chunk consensus = stored("consensus");
        const ScoreColumns scores = scoreColumns(segment, codebook, questionIndex, codex);

        ChunkBuilder codexAnswers({.alwaysText = true});
        ChunkBuilder gemmaAnswers({.alwaysText = true});
        for (Row row = 0; row < segment.rowCount; ++row) {
            if (isFlag ? candidates.text(row).empty() : candidates.codesAt(row).empty())
                continue;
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
        segment.chunks.emplace_back(columns::answer(questionIndex, gemma), gemmaAnswers.finish(segment.rowCount));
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
           record.contains("route_ca_aff") || record.contains("score_opus") ||
           member(record, "score").contains("opus") || member(record, "prediction").contains("genre_codex") ||
           member(record, "prediction").contains("about_ca_topic_score_codex") || record.contains("machine_scores") ||
           member(record, "prediction").contains("genre_scores_codex");
}

} // namespace tiebreak::metacan
