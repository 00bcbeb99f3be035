#include "app/codebook/amended.h"

#include "app/base/error.h"
#include "app/codebook/amender.h"
#include "app/codebook/codebook_reader.h"
#include "app/codebook/messages.h"

#include <set>

namespace tiebreak {
namespace {

/// Returns the questions and classes that an amendment names, as they are in the end.
std::set<std::pair<QuestionIndex, std::optional<ClassIndex>>> partsNamedBy(const Codebook& codebook,
                                                                           const Amendment& amendment)
{
    std::set<std::pair<QuestionIndex, std::optional<ClassIndex>>> parts;
    const std::optional<QuestionIndex> question = codebook.findQuestion(amendment.question);
    const bool isOfClass = question && (!amendment.answerClass.empty() || amendment.kind == Amendment::Kind::Add);
    std::vector<std::string> names{isOfClass ? amendment.answerClass : amendment.question};
    for (const Amendment::Name& name : amendment.names) {
        if (question || names.size() == 1)
            names.push_back(name.key);
    }
    for (const std::string& name : names) {
        const std::optional<QuestionIndex> index = isOfClass ? question : codebook.findQuestion(name);
        const std::optional<ClassIndex> chosen =
            isOfClass && index ? codebook.questions[*index].findClass(name) : std::nullopt;
        if (index && (chosen || !isOfClass))
            parts.emplace(*index, chosen);
    }
    return parts;
}

void findClashes(const Codebook& codebook, std::vector<AmendedCodebook::Step>& steps)
{
    for (std::size_t later = 0; later < steps.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            const Amendment& first = steps[earlier].amendment;
            const Amendment& second = steps[later].amendment;
            if (first.isUndone || second.isUndone || second.knew(first))
                continue;
            const auto parts = partsNamedBy(codebook, first);
            if (std::ranges::any_of(partsNamedBy(codebook, second),
                                    [&](const auto& part) { return parts.contains(part); })) {
                steps[later].clashesWith = earlier;
                steps[earlier].clashesWith = later;
            }
        }
    }
}

} // namespace

AmendedCodebook::AmendedCodebook(CodebookPtr unamended, Amendments amendments) : codebook(std::move(unamended))
{
    const Edition builtIn = codebook->edition;
    std::ranges::sort(amendments, {}, [](const Amendment& one) { return std::tie(one.edition, one.time, one.id); });
    for (Amendment& amendment : amendments) {
        Step& step = steps.emplace_back(Step{std::move(amendment)});
        step.isBuiltIn = step.amendment.edition <= builtIn;
        try {
            if (Amender amender(*codebook, step.amendment); !step.isBuiltIn)
                codebook = step.amendment.isUndone ? amender.undo() : amender.apply(true);
        } catch (const UsageError& error) {
            step.failure = step.amendment.isUndone ? Message() : error.message();
        }
    }
    if (steps.empty() || steps.back().isBuiltIn)
        return;
    Json root = parseJson(codebook->text);
    root["edition"] = steps.back().amendment.edition;
    codebook = parseCodebook(toText(root), msg::theAmendedCodebook());
    findClashes(*codebook, steps);
}

Amendment AmendedCodebook::prepared(Amendment amendment) const
{
    amendment.edition = codebook->edition + 1;
    amendment.known.clear();
    for (const Step& step : steps)
        amendment.known.push_back(step.amendment.id);
    Amender(*codebook, amendment).apply(false);
    amendment.summary = describe(*codebook, amendment);
    return amendment;
}

std::vector<Message> AmendedCodebook::openClashes() const
{
    std::vector<Message> clashes;
    for (std::size_t at = 0; at < steps.size(); ++at) {
        const std::size_t other = steps[at].clashesWith.value_or(at);
        const Amendment& first = steps[other].amendment;
        const Amendment& second = steps[at].amendment;
        const auto knewBoth = [&](const Step& step) {
            return step.amendment.knew(first) && step.amendment.knew(second);
        };
        if (other < at && std::ranges::none_of(steps, knewBoth))
            clashes.push_back(msg::amendmentsClash(first.summary, second.summary));
    }
    return clashes;
}

AmendmentDraft::AmendmentDraft(CodebookPtr unamended, Amendments stored)
    : unamended_(std::move(unamended)), stored_(std::move(stored)), all_(stored_), amended_(unamended_, all_)
{
}

Amendments AmendmentDraft::changes() const
{
    Amendments changes;
    for (std::size_t at = 0; at < all_.size(); ++at) {
        if (at >= stored_.size() || all_[at].isUndone != stored_[at].isUndone)
            changes.push_back(all_[at]);
    }
    return changes;
}

AmendmentDraft AmendmentDraft::with(Amendment change) const
{
    AmendmentDraft next = *this;
    const auto known = std::ranges::find(next.all_, change.id, &Amendment::id);
    if (known == next.all_.end()) {
        change.id = "draft " + std::to_string(change.edition);
        next.all_.push_back(std::move(change));
    } else if (known->time.empty()) {
        next.all_.erase(known);
    } else {
        known->isUndone = change.isUndone;
    }
    return next.on(unamended_);
}

AmendmentDraft AmendmentDraft::on(CodebookPtr unamended) const
{
    AmendmentDraft next = *this;
    next.unamended_ = std::move(unamended);
    next.amended_ = AmendedCodebook(next.unamended_, all_);
    return next;
}

std::string withoutEditions(const std::string& codebook)
{
    const auto isKept = [](int /*depth*/, Json::parse_event_t event, const Json& value) {
        return event != Json::parse_event_t::key || value != "recheck";
    };
    Json root = Json::parse(codebook, isKept);
    root.erase("edition");
    return toText(root);
}

} // namespace tiebreak
