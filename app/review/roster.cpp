#include "app/review/roster.h"

#include "app/base/text.h"
#include "app/review/messages.h"

namespace tiebreak {
namespace {

void setSeat(Transaction& transaction, const Sample& sample, const std::string& curator, std::string_view body)
{
    transaction.set(EventType::SampleCoder, seatOf(sample, curator), std::string(body));
}

/// The names of the curators who have labeled any record of the sample.
std::set<std::string> curatorsIn(const Snapshot& snapshot, const Sample& sample)
{
    const std::string name = sample.name.toStdString();
    std::set<std::string> curators;
    snapshot.labels.forEach([&](Row, const RecordLabels& labels) {
        for (const LabelPtr& label : labels.samples.contains(name) ? labels.curatorsLabels() : std::vector<LabelPtr>())
            curators.emplace(personIn(label->raterId));
    });
    return curators;
}

bool answersAny(const Form& form, const Asked& asked)
{
    for (QuestionIndex question = 0; question < asked.size(); ++question) {
        if (asked[question] && form.answer(question).isAnswered())
            return true;
    }
    return false;
}

} // namespace

Enlister::Candidate& Enlister::noteIn(const std::string& sampleName, Row row, const Label& label)
{
    std::vector<Candidate>& known = candidates_[sampleName];
    const std::string curator(personIn(label.raterId));
    const auto found = std::ranges::find(known, curator, &Candidate::curator);
    Candidate& candidate = found == known.end() ? known.emplace_back(Candidate{curator}) : *found;
    candidate.rows.insert(row);
    candidate.isBlind = candidate.isBlind || label.sawPredictions != true;
    return candidate;
}

void Enlister::note(Row row, const LabelPtr& label)
{
    if (!label || !label->isByCurator() || !label->form.hasAnswers())
        return;
    const Snapshot& snapshot = transaction_.snapshot();
    const RecordLabels& labels = snapshot.labels.at(row);
    for (const auto& [name, membership] : labels.samples) {
        const Sample& sample = snapshot.sample(toQString(name));
        if (!answersAny(label->form, snapshot.askedIn(sample)))
            continue;
        const auto coded = std::ranges::count_if(labels.curatorsLabels(), [&](const LabelPtr& other) {
            return other->raterId != label->raterId && sample.roster.contains(std::string(personIn(other->raterId)));
        });
        Candidate& candidate = noteIn(name, row, *label);
        candidate.fillsGap = candidate.fillsGap || (coded < sample.coders && label->sawPredictions != true);
    }
}

void Enlister::noteDrawn(const Sample& sample, Row row)
{
    for (const LabelPtr& label : transaction_.snapshot().labels.at(row).curatorsLabels())
        noteIn(sample.name.toStdString(), row, *label);
}

bool Enlister::hasLabeledHalf(const Sample& sample, Candidate& candidate) const
{
    const std::string name = sample.name.toStdString();
    const std::string raterId = std::string(curatorPrefix) + candidate.curator;
    if (2 * candidate.rows.size() < sample.drawn()) {
        transaction_.snapshot().labels.forEach([&](Row row, const RecordLabels& labels) {
            if (labels.samples.contains(name) && labels.labelOf(raterId))
                candidate.rows.insert(row);
        });
    }
    return 2 * candidate.rows.size() >= sample.drawn();
}

void Enlister::finish()
{
    if (candidates_.empty())
        return;
    for (Sample& sample : transaction_.settings().samples()) {
        for (Candidate& candidate : candidates_[sample.name.toStdString()]) {
            if (!transaction_.settings().value(EventType::SampleCoder, seatOf(sample, candidate.curator)).empty())
                continue;
            const bool hasPlace = sample.roster.size() < sample.coders;
            if ((candidate.fillsGap && (hasPlace || isDeliberate_)) ||
                ((candidate.isBlind || hasPlace) && hasLabeledHalf(sample, candidate))) {
                setSeat(transaction_, sample, candidate.curator, coderCounts);
                sample.roster.insert(candidate.curator);
            }
        }
    }
}

void EnlistEarlierCoders::applyTo(Transaction& transaction)
{
    for (const Sample& sample : transaction.snapshot().samples) {
        if (!sample.roster.empty())
            continue;
        for (const std::string& curator : curatorsIn(transaction.snapshot(), sample))
            setSeat(transaction, sample, curator, coderCounts);
    }
}

void SetSampleCoders::applyTo(Transaction& transaction) const
{
    const Sample& design = transaction.snapshot().sample(sample);
    std::set<std::string> everyone = curatorsIn(transaction.snapshot(), design);
    everyone.insert(design.roster.begin(), design.roster.end());
    everyone.insert(coders.begin(), coders.end());
    for (const std::string& curator : everyone)
        setSeat(transaction, design, curator, coders.contains(curator) ? coderCounts : coderLeftOut);
}

std::vector<Message> cautionsOnRosters(const Snapshot& before, const Snapshot& after, Row row, const Label& label)
{
    std::vector<Message> cautions;
    const std::string curator(personIn(label.raterId));
    for (const auto& [name, membership] : after.labels.at(row).samples) {
        const Sample& sample = after.sample(toQString(name));
        if (label.isByCurator() && !sample.counts(curator))
            cautions.push_back(msg::notACoder(curator, name));
        else if (sample.roster.contains(curator) && !before.sample(sample.name).roster.contains(curator))
            cautions.push_back(msg::becameCoder(curator, name));
    }
    return cautions;
}

} // namespace tiebreak
