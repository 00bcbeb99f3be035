#include "app/review/settings.h"

namespace tiebreak {
namespace {

QString withFreeNumber(const QString& name, std::set<QString>& taken)
{
    QString free = name;
    for (int number = 2; !taken.insert(free.toCaseFolded()).second; ++number)
        free = name + '-' + QString::number(number);
    return free;
}

} // namespace

Settings::Settings(const Events& heads)
{
    for (const Event* winner : winnersAmong(heads)) {
        set(winner->type, winner->subject, winner->body);
        // Every copy stores a first codebook by itself, which is no edit.
        const bool isEdit =
            winner->type == EventType::Guide || (winner->type == EventType::Codebook && winner->version > 1);
        if (isEdit && rivalAmong(heads, *winner))
            contested_.emplace(winner->type, winner->subject);
    }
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
        std::string choice;
        for (const std::string& name : question.names())
            choice = choice.empty() ? value(EventType::Question, name) : choice;
        const bool isChosen = choice.empty() ? question.isAskedAtFirst : choice == questionAsked;
        asked.push_back(!question.past.isRetired &&
                        (question.condition ? asked[question.condition->question] : isChosen));
    }
    return asked;
}

Amendments Settings::amendments() const
{
    Amendments amendments;
    for (const auto& [id, body] : all(EventType::Amendment))
        amendments.push_back(Amendment::fromText(id, body));
    return amendments;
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
        sample.name = withFreeNumber(sample.name, taken);
        const std::string prefix = seatOf(sample, {});
        for (const auto& [seat, body] : all(EventType::SampleCoder)) {
            if (seat.starts_with(prefix) && body == coderCounts)
                sample.roster.insert(seat.substr(prefix.size()));
        }
    }
    std::ranges::sort(samples, {}, &Sample::name);
    return samples;
}

std::vector<Assignment> Settings::assignments() const
{
    std::vector<Assignment> assignments;
    for (const auto& [key, body] : all(EventType::Assignment))
        assignments.emplace_back(Assignment::fromText(body)).key = key;
    std::ranges::stable_sort(assignments, {}, &Assignment::time);
    const std::vector<Sample> drawn = assignments.empty() ? std::vector<Sample>() : samples();
    std::set<QString> taken;
    for (Assignment& assignment : assignments) {
        assignment.name = withFreeNumber(assignment.name, taken);
        if (const auto sample = std::ranges::find(drawn, assignment.sampleKey, &Sample::key); sample != drawn.end())
            assignment.sample = sample->name;
    }
    return assignments;
}

std::vector<Search> Settings::searches() const
{
    std::vector<Search> searches;
    for (const auto& [fileName, body] : all(EventType::Search))
        searches.push_back(Search::fromText(fileName, body));
    return searches;
}

Settings settingsIn(const Events& events)
{
    Events heads;
    for (const Event& event : events) {
        if (!event.record)
            addToHeads(heads, event);
    }
    return Settings(heads);
}

std::string seatOf(const Sample& sample, std::string_view curator)
{
    return sample.key + ' ' + std::string(curator);
}

} // namespace tiebreak
