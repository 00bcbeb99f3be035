#include "app/review/settings.h"

namespace tiebreak {

Settings::Settings(const Events& heads)
{
    for (const Event* winner : winnersAmong(heads))
        set(winner->type, winner->subject, winner->body);
}

const Settings::Values& Settings::all(EventType type) const
{
    static const Values none;
    const auto found = values_.find(type);
    return found == values_.end() ? none : found->second;
}

std::string Settings::value(EventType type, std::string_view subject) const
{
    const Values& values = all(type);
    const auto found = values.find(subject);
    return found == values.end() ? std::string() : found->second;
}

void Settings::set(EventType type, const std::string& subject, const std::string& body)
{
    if (type == EventType::Sample && std::ranges::count(sampleKeys_, subject) == 0)
        sampleKeys_.push_back(subject);
    if (body.empty())
        values_[type].erase(subject);
    else
        values_[type][subject] = body;
}

Asked Settings::asked(const Codebook& codebook) const
{
    Asked asked;
    for (const Question& question : codebook.questions) {
        const std::string choice = value(EventType::Question, question.key);
        const bool isChosen = choice.empty() ? question.isAskedAtFirst : choice == questionAsked;
        asked.push_back(question.condition ? asked[question.condition->question] : isChosen);
    }
    return asked;
}

std::vector<Sample> Settings::samples() const
{
    std::vector<Sample> samples;
    std::set<QString> taken;
    for (const std::string& key : sampleKeys_) {
        const std::string design = value(EventType::Sample, key);
        if (design.empty())
            continue;
        Sample& sample = samples.emplace_back(sampleFromText(design));
        sample.key = key;
        const QString name = sample.name;
        for (int number = 2; !taken.insert(sample.name.toCaseFolded()).second; ++number)
            sample.name = name + '-' + QString::number(number);
        const std::string prefix = seatOf(sample, {});
        for (const auto& [seat, body] : all(EventType::SampleCoder)) {
            if (seat.starts_with(prefix) && body == coderCounts)
                sample.roster.insert(seat.substr(prefix.size()));
        }
    }
    std::ranges::sort(samples, {}, &Sample::name);
    return samples;
}

std::string seatOf(const Sample& sample, std::string_view curator)
{
    return sample.key + ' ' + std::string(curator);
}

} // namespace tiebreak
