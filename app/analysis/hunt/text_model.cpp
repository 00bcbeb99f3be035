#include "app/analysis/hunt/text_model.h"

#include <linear.h>

#include <cmath>
#include <mutex>

namespace tiebreak {
namespace {

/// These two are the settings of ASReview's default model.
constexpr double svmCost = 0.11;
constexpr double positivesOverNegatives = 9.8;

/// The examples as LIBLINEAR wants them, with only the features that they have, numbered from 1.
class SvmProblem {
public:
    SvmProblem(const Corpus& corpus, std::span<const Example> examples) : featureOfTerm_(corpus.termCount())
    {
        for (const Example& example : examples) {
            starts_.push_back(nodes_.size());
            double squares = 0;
            corpus.forEachTerm(example.place, [&](Corpus::Term term, float value) {
                if (featureOfTerm_[term] == 0)
                    featureOfTerm_[term] = ++featureCount_;
                nodes_.push_back({featureOfTerm_[term], value});
                squares += value * value;
            });
            // The terms that no other record has act together as one feature.
            nodes_.push_back({++featureCount_, std::sqrt(std::max(0.0, 1 - squares))});
            nodes_.insert(nodes_.end(), {{interceptFeature, 1}, {-1, 0}});
            labels_.push_back(example.isPositive ? 1 : -1);
        }
    }

    /// Returns a weight for each feature, at its number.
    std::vector<double> solve(std::array<double, 2> classWeights)
    {
        static std::once_flag isSilenced;
        std::call_once(isSilenced, [] { set_print_string_function([](const char*) {}); });
        std::vector<feature_node*> rows(starts_.size());
        std::ranges::transform(starts_, rows.begin(), [this](std::size_t start) { return &nodes_[start]; });
        std::array classes{1, -1};
        const problem data{
            .l = static_cast<int>(rows.size()), .n = featureCount_, .y = labels_.data(), .x = rows.data(), .bias = -1};
        // The primal solver draws no random numbers, so the same labels always give the same order.
        const parameter settings{.solver_type = L2R_L2LOSS_SVC,
                                 .eps = 0.01,
                                 .C = svmCost,
                                 .nr_weight = 2,
                                 .weight_label = classes.data(),
                                 .weight = classWeights.data()};
        const auto destroy = [](model* fitted) { free_and_destroy_model(&fitted); };
        const std::unique_ptr<model, decltype(destroy)> fitted(train(&data, &settings), destroy);
        std::vector<double> weights(featureCount_ + 1);
        for (int feature = 1; feature <= featureCount_; ++feature)
            weights[feature] = fitted->label[0] * fitted->w[feature - 1];
        return weights;
    }

    std::vector<double> sum() const
    {
        std::vector<double> total(featureCount_ + 1);
        for (const feature_node& node : nodes_) {
            if (node.index > interceptFeature)
                total[node.index] += node.value;
        }
        return total;
    }

    /// The intercept is left out.
    double product(std::size_t example, const std::vector<double>& weights) const
    {
        double total = 0;
        for (const feature_node* node = &nodes_[starts_[example]]; node->index != interceptFeature; ++node)
            total += node->value * weights[node->index];
        return total;
    }

    std::vector<float> byTerm(const std::vector<double>& weights) const
    {
        std::vector<float> ofTerms(featureOfTerm_.size());
        std::ranges::transform(featureOfTerm_, ofTerms.begin(),
                               [&](int feature) { return static_cast<float>(weights[feature]); });
        return ofTerms;
    }

    static constexpr int interceptFeature = 1;

private:
    std::vector<int> featureOfTerm_;
    int featureCount_ = interceptFeature;
    std::vector<feature_node> nodes_;
    std::vector<std::size_t> starts_;
    std::vector<double> labels_;
};

} // namespace

TextModel fitTextModel(const Corpus& corpus, std::span<const Example> examples)
{
    const auto count = static_cast<double>(examples.size());
    const auto positives = static_cast<double>(std::ranges::count(examples, true, &Example::isPositive));
    if (positives == 0)
        return {};
    SvmProblem set(corpus, examples);
    const std::vector<double> sum = set.sum();
    const bool hasBothClasses = positives < count;
    const double ofNegatives = count / (1 + positivesOverNegatives);
    const std::array classWeights{(count - ofNegatives) / positives, ofNegatives / std::max(1.0, count - positives)};
    const std::vector<double> weights = hasBothClasses ? set.solve(classWeights) : sum;

    TextModel model{set.byTerm(weights)};
    for (std::size_t at = 0; at < examples.size(); ++at) {
        // The weights are a sum of the examples, each times its pull. Taking one out lowers every record's product by
        // its likeness to that example, and its own by all of the pull.
        const double sign = examples[at].isPositive ? 1 : -1;
        const double product = set.product(at, weights);
        const double slack = std::max(0.0, 1 - sign * (product + weights[SvmProblem::interceptFeature]));
        const double pull = hasBothClasses ? sign * 2 * svmCost * classWeights[sign > 0 ? 0 : 1] * slack : 1;
        const double likeness = (set.product(at, sum) - 1) / std::max(1.0, count - 1);
        model.heldOut.push_back(product - pull * (1 - likeness));
    }
    return model;
}

} // namespace tiebreak
