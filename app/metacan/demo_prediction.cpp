#include "app/metacan/demo_prediction.h"

#include "app/metacan/policy.h"

#include <cmath>
#include <numeric>

namespace tiebreak::metacan {
namespace {

constexpr ClassIndex metaresearch = 0;
constexpr TeacherIndex codexIndex = 0;

/// One category or flag, as both teachers see it.
struct Decision {
    bool codexSaysYes = false;
    bool gemmaSaysYes = false;
    float codexScore = 0;
    float gemmaScore = 0;

    bool isCandidate() const { return codexSaysYes || gemmaSaysYes; }
    bool isConsensus() const { return codexSaysYes && gemmaSaysYes; }
};

class PredictionWriter {
public:
    PredictionWriter(JsonWriter& json, Random& random, const Codebook& codebook, const DemoTruth& truth)
        : json_(json), random_(random), codebook_(codebook), truth_(truth)
    {
    }

    void write()
    {
        writeScreen();
        writeDirectLabels();
        json_.key("prediction").open('{');
        json_.key("model_version").text(modelVersion);
        const Decision ofMetaresearch = writeCategories();
        writeFlag("about_ca_system", truth_.aboutSystem, 0.35);
        writeFlag("about_ca_topic", truth_.aboutCanada, 0.65);
        const ClassIndex domain = 1 + random_.below(question("domain").classes.size() - 1);
        writeSingle("domain", ofMetaresearch.codexSaysYes ? domain : 0, ofMetaresearch.gemmaSaysYes ? domain : 0,
                    {0, domain}, ofMetaresearch.isCandidate() ? 1 : 0.002);
        for (const auto& [key, choice] : {std::pair("study_design", truth_.design), std::pair("genre", truth_.genre)}) {
            const ClassIndex ofCodex = guess(question(key), choice, 0.9);
            writeSingle(key, ofCodex, guess(question(key), choice, 0.84), choice, 1);
        }
        json_.key("teacher_disagreement_score").number(disagreement_);
        json_.key("threshold_uncertainty_score").number(truth_.isExempt ? 0 : uncertainty_);
        json_.key("prediction_status").text("machine_predicted_unvalidated");
        json_.close('}');
        writeBaseline();
    }

private:
    const Question& question(std::string_view key) const
    {
        return codebook_.questions[codebook_.findQuestion(key).value()];
    }
    float between(double low, double high) { return static_cast<float>(random_.between(low, high)); }

    /// Draws a score that is mostly far below 0.03, and rarely higher.
    float faint(double ceiling)
    {
        const double unit = random_.unit();
        return random_.chance(0.01) ? between(0.01, ceiling)
                                    : static_cast<float>(0.0003 + 0.025 * unit * unit * unit * unit);
    }

    Decision decide(const AnswerClass& item, bool isCandidate, double consensusShare)
    {
        const bool codexDecides = item.thresholds[codexIndex] && !truth_.isExempt;
        const float threshold = item.thresholds[codexIndex].value_or(0.4F);
        Decision decision{.gemmaSaysYes = isCandidate};
        if (isCandidate && codexDecides) {
            const bool isConsensus = random_.chance(consensusShare);
            decision.codexSaysYes = isConsensus || random_.chance(0.3);
            decision.gemmaSaysYes = isConsensus || !decision.codexSaysYes;
        }
        const double below = threshold * 0.999;
        decision.codexScore = isCandidate ? between(0.03, below) : faint(below);
        if (decision.codexSaysYes)
            decision.codexScore = between(threshold * 1.001, decision.gemmaSaysYes ? 0.98 : threshold + 0.25);
        decision.gemmaScore = isCandidate ? between(0.03, 0.3) : faint(0.3);
        if (decision.gemmaSaysYes)
            decision.gemmaScore = between(0.2, 0.97);

        const float score = decision.codexScore;
        disagreement_ = std::max(disagreement_, decision.gemmaSaysYes ? 1 - score : score);
        if (codexDecides)
            uncertainty_ =
                std::max(uncertainty_, score < threshold ? score / threshold : (1 - score) / (1 - threshold));
        return decision;
    }

    Decision writeCategories()
    {
        const std::vector<AnswerClass>& classes = question("categories").classes;
        std::vector<Decision> decisions;
        decisions.reserve(classes.size());
        for (ClassIndex index = 0; index < classes.size(); ++index)
            decisions.push_back(
                decide(classes[index], truth_.category == index, index == metaresearch ? 0.213 : 0.438));
        for (const auto& [key, holds] : {std::pair("candidate_categories", &Decision::isCandidate),
                                         std::pair("consensus_categories", &Decision::isConsensus)}) {
            json_.key(key).open('[');
            for (ClassIndex index = 0; index < classes.size(); ++index) {
                if ((decisions[index].*holds)())
                    json_.text(classes[index].key);
            }
            json_.close(']');
        }
        for (const auto& [key, score] : {std::pair("category_scores_codex", &Decision::codexScore),
                                         std::pair("category_scores_gemma", &Decision::gemmaScore)}) {
            json_.key(key).open('[');
            for (const Decision& decision : decisions)
                json_.number(decision.*score);
            json_.close(']');
        }
        return decisions[metaresearch];
    }

    void writeFlag(const std::string& key, bool isCandidate, double consensusShare)
    {
        const Decision decision = decide(question(key).classes[flagYes], isCandidate, consensusShare);
        json_.key(key + "_candidate").boolean(decision.isCandidate());
        json_.key(key + "_consensus").boolean(decision.isConsensus());
        json_.key(key + "_score_codex").number(decision.codexScore);
        json_.key(key + "_score_gemma").number(decision.gemmaScore);
    }

    ClassIndex guess(const Question& asked, DemoTruth::Choice choice, double accuracy)
    {
        if (random_.chance(accuracy))
            return choice.right;
        return random_.chance(0.8) ? choice.rival : random_.below(asked.classes.size());
    }

    void writeVector(const std::string& key, std::size_t size, ClassIndex peak, DemoTruth::Choice choice, double doubt)
    {
        std::vector<double> weights(size);
        for (double& weight : weights)
            weight = doubt * faint(0.2);
        const double unit = random_.unit();
        weights[peak == choice.right ? choice.rival : choice.right] +=
            doubt * 0.79 * (peak == choice.right ? unit * unit : unit);
        weights[peak] = 1;
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        json_.key(key).open('[');
        for (const double weight : weights)
            json_.number(static_cast<float>(weight / total));
        json_.close(']');
    }

    void writeSingle(const std::string& key, ClassIndex ofCodex, ClassIndex ofGemma, DemoTruth::Choice choice,
                     double doubt)
    {
        const Question& asked = question(key);
        const auto spelled = [&](ClassIndex index) {
            return index == asked.nullClass ? std::string_view() : std::string_view(asked.classes[index].key);
        };
        // Gemma's vector comes from a student model, which often misses Gemma's own answer.
        const ClassIndex gemmaPeak = random_.chance(0.4) ? ofCodex : ofGemma;
        json_.key(key + "_codex").textOrNull(spelled(ofCodex));
        json_.key(key + "_gemma").textOrNull(spelled(ofGemma));
        writeVector(key + "_scores_codex", asked.classes.size(), ofCodex, choice, doubt);
        writeVector(key + "_scores_gemma", asked.classes.size(), gemmaPeak, choice, doubt);
        json_.key(key + "_candidate").textOrNull(spelled(ofGemma));
        json_.key(key + "_consensus").textOrNull(ofCodex == ofGemma ? spelled(ofGemma) : "");
    }

    void writeScreen()
    {
        if (!random_.chance(0.01)) {
            json_.key("screen").null();
            return;
        }
        const bool isIn = truth_.category == metaresearch;
        json_.key("screen").open('{');
        json_.key("n_in").integer(isIn ? 3 : 0);
        json_.key("stratum").text("demo");
        json_.key("weight").integer(100);
        for (const char* model : {"opus", "gpt", "grok"}) {
            json_.key(model).open('{');
            json_.key("tier").text(isIn ? "T1" : "OUT");
            json_.key("genre").text(question("genre").classes[truth_.genre.right].key);
            json_.key("about_ca").boolean(truth_.aboutCanada);
            json_.key("confidence").text("medium");
            json_.key("reason").text("A synthetic verdict.");
            json_.close('}');
        }
        json_.close('}');
    }

    void writeDirectLabels()
    {
        json_.key("direct_labels").open('[');
        if (random_.chance(0.0024)) {
            json_.open('{').key("model").text("demo-model");
            json_.key("categories").open('[');
            if (truth_.category)
                json_.text(question("categories").classes[*truth_.category].key);
            json_.close(']');
            json_.key("domain").textOrNull(truth_.category == metaresearch ? "methods" : "");
            json_.key("study_design").text(question("study_design").classes[truth_.design.right].key);
            json_.key("genre").text(question("genre").classes[truth_.genre.right].key);
            json_.key("about_ca_system").boolean(truth_.aboutSystem);
            json_.key("about_ca_topic").boolean(truth_.aboutCanada);
            json_.key("confidence").text("medium");
            json_.key("status").text("direct model label, unvalidated");
            json_.close('}');
        }
        json_.close(']');
    }

    void writeBaseline()
    {
        const double ceiling = truth_.category == metaresearch ? 0.9 : 0.35;
        const float opus = between(0, ceiling);
        const float gpt = between(0, ceiling);
        json_.key("machine_scores").open('{');
        for (const char* key : {"provisional", "baseline"})
            json_.key(key).boolean(true);
        json_.key("maturity_gate_passed").boolean(false);
        json_.key("score_opus").number(opus);
        json_.key("score_gpt").number(gpt);
        json_.key("score_spread").number(std::abs(opus - gpt));
        json_.key("validation_status").text("score_only:v0-immature-baseline");
        json_.key("note").text("Synthetic numbers in the place of a baseline model's scores. No model made them, and "
                               "they say nothing of any work.");
        json_.close('}');
    }

    JsonWriter& json_;
    Random& random_;
    const Codebook& codebook_;
    const DemoTruth& truth_;
    float disagreement_ = 0;
    float uncertainty_ = 0;
};

} // namespace

void writeMachineOutput(JsonWriter& json, Random& random, const Codebook& codebook, const DemoTruth& truth)
{
    PredictionWriter(json, random, codebook, truth).write();
}

} // namespace tiebreak::metacan
