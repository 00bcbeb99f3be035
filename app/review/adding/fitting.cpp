#include "app/review/adding/fitting.h"

#include "app/base/text.h"
#include "app/review/added/messages.h"
#include "app/review/adding/found_teachers.h"
#include "app/source/guess/guess.h"

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

constexpr std::array<std::pair<const char*, std::string Codebook::*>, 5> roles{{{"title", &Codebook::titleField},
                                                                                {"text", &Codebook::textField},
                                                                                {"doi", &Codebook::doiField},
                                                                                {"keywords", &Codebook::keywordsField},
                                                                                {"year", &Codebook::yearField}}};

/// A guess gives these keys to a question whose subject it cannot tell.
bool isGeneric(const Question& question)
{
    return question.key == (question.kind == QuestionKind::Flag ? "included" : "class");
}

class Fitter {
public:
    Fitter(const Snapshot& review, const std::vector<Json>& firstRecords, const FileMeaning& meaning, AddedFile& file)
        : review_(review),
          ours_(review.codebook()),
          theirs_(*meaning.codebook),
          theirText_(parseJson(theirs_.text)),
          meaning_(meaning),
          fields_(firstRecords, theirs_),
          teachers_(findTeachers(theirs_, fields_)),
          file_(file),
          prefix_(file.name.isEmpty() ? std::string() : file.name.toStdString() + '.')
    {
    }

    void fit()
    {
        if (!prefix_.empty())
            renameFields();
        if (!isOurs())
            addQuestions();
        for (const FoundTeacher& found : teachers_) {
            if (!isOurs() || !found.index || !prefix_.empty())
                addTeacher(found);
        }
        addRoles();
        addDefaults();
        file_.additions = toText(additions_);
    }

private:
    bool isOurs() const { return &theirs_ == &ours_; }
    bool reviewHas(const std::string& path) const
    {
        return review_.index->table().column(path).kind != ValueKind::Empty;
    }

    std::vector<const FileFields::Field*> fieldsOf(const FoundTeacher& found) const
    {
        std::vector<const FileFields::Field*> all;
        for (const auto& [question, paths] : found.paths) {
            for (const std::string& path : {paths.scores, paths.answer})
                std::ranges::copy(fields_.at(path, theirs_.questions[question]), std::back_inserter(all));
        }
        return all;
    }

    /// Under a name, the predictions and whatever else would clash get paths that begin with that name.
    void renameFields()
    {
        const auto rename = [&](const FileFields::Field& field) {
            file_.renames[field.topKey] = prefix_ + theirs_.usualPath(field.topKey);
        };
        for (const FoundTeacher& found : teachers_) {
            for (const FileFields::Field* field : fieldsOf(found))
                rename(*field);
        }
        std::set<std::string> descriptive{file_.idField, "authors", "venue"};
        for (const auto& [key, role] : roles)
            descriptive.insert(ours_.*role);
        for (const FileFields::Field& field : fields_.all()) {
            const std::string& path = field.surveyed.path;
            if ((meaning_.policy && meaning_.policy->reads(path)) || (reviewHas(path) && !descriptive.contains(path)))
                rename(field);
        }
        for (const auto& [key, usual] : theirs_.aliases) {
            if (meaning_.policy && meaning_.policy->reads(usual))
                file_.renames[key] = prefix_ + usual;
        }
    }

    std::string pathInReview(const std::string& path) const
    {
        const auto fields = fields_.at(path);
        return !fields.empty() && file_.renames.contains(fields.front()->topKey) ? prefix_ + path : path;
    }

    bool isAnswered(QuestionIndex question) const
    {
        return !fields_.at(theirs_.questions[question].earlierPath).empty() ||
               std::ranges::any_of(teachers_, [&](const FoundTeacher& one) { return one.paths.contains(question); });
    }

    /// Whether what the file says on its question can be read as being about ours.
    bool fitsOn(QuestionIndex index, const Question& ours) const
    {
        const Question& theirs = theirs_.questions[index];
        bool hasScores = false;
        bool hasVectors = false;
        for (const FoundTeacher& found : teachers_) {
            if (!found.paths.contains(index))
                continue;
            for (const FileFields::Field* field : fields_.at(found.paths.at(index).scores, theirs)) {
                hasScores = hasScores || !found.paths.at(index).isConfidence;
                hasVectors = hasVectors || field->surveyed.vectorLength() > 0;
            }
        }
        const auto isKnown = [&](const AnswerClass& item) {
            return hasScores ? ours.classKeys().contains(toQString(item.key)) : ours.findClass(item.key).has_value();
        };
        return theirs.kind == ours.kind &&
               (hasVectors ? theirs.classKeys() == ours.classKeys() : std::ranges::all_of(theirs.classes, isKnown));
    }

    const Question* counterpartOf(QuestionIndex index) const
    {
        const Question& theirs = theirs_.questions[index];
        if (const auto namesake = ours_.findQuestion(theirs.key); namesake && fitsOn(index, ours_.questions[*namesake]))
            return &ours_.questions[*namesake];
        std::vector<const Question*> fitting;
        for (const Question& ours : ours_.questions) {
            if ((isGeneric(theirs) || ours.kind != QuestionKind::Flag) && fitsOn(index, ours))
                fitting.push_back(&ours);
        }
        const bool isClear = fitting.size() == 1 && (isGeneric(theirs) || isGeneric(*fitting.front()));
        return isClear && !isTaken(fitting.front()->key) ? fitting.front() : nullptr;
    }

    /// The result is not a number if a class or a teacher has a threshold of its own.
    const Json& sharedThresholdOf(QuestionIndex index) const
    {
        const Json& question = theirText_.at("questions").at(index);
        const auto hasOwn = [](const Json& item) { return item.contains("threshold"); };
        return std::ranges::any_of(member(question, "classes"), hasOwn) ? question : member(question, "threshold");
    }

    bool takesQuestionsThreshold(QuestionIndex index, const std::string& key) const
    {
        const std::optional<QuestionIndex> ours = ours_.findQuestion(key);
        return sharedThresholdOf(index).is_number() &&
               (member(additions_, "thresholds").contains(key) ||
                (ours && member(parseJson(ours_.text)["questions"][*ours], "threshold").is_number()));
    }

    bool isTaken(const std::string& key) const
    {
        return std::ranges::any_of(keys_, [&](const auto& one) { return one.second == key; });
    }

    void addQuestions()
    {
        const bool hasLabels = !review_.labels.raterIds().empty();
        for (QuestionIndex index = 0; index < theirs_.questions.size(); ++index) {
            if (!isAnswered(index))
                continue;
            const Question* counterpart = counterpartOf(index);
            const std::string key = counterpart ? counterpart->key : bringQuestion(index, hasLabels);
            keys_[index] = key;
            // A threshold that holds for the whole question is the one that the codebook dialog shows and edits.
            if (const Json& threshold = sharedThresholdOf(index);
                threshold.is_number() && (!counterpart || counterpart->scoreCount() == 0))
                additions_["thresholds"][key] = threshold;
            const std::string& earlier = theirs_.questions[index].earlierPath;
            if (!fields_.at(earlier).empty() && (!counterpart || counterpart->earlierPath.empty()))
                additions_["earlier"][key] = pathInReview(earlier);
        }
        // The screening question is only a default. In a review without labels, the file's questions replace it.
        const Question& first = ours_.questions.front();
        const bool isAlone = std::ranges::count(ours_.questions, false,
                                                [](const Question& one) { return one.condition.has_value(); }) == 1;
        if (!hasLabels && additions_.contains("questions") && isAlone && isGeneric(first) && ours_.teachers.empty() &&
            first.earlierPath.empty() && !isTaken(first.key))
            additions_["unasked"].push_back(first.key);
    }

    std::string bringQuestion(QuestionIndex index, bool hasLabels)
    {
        const Question& theirs = theirs_.questions[index];
        Json question = theirText_["questions"][index];
        for (const char* key :
             {"scores", "scores_are", "scores_elsewhere", "answer", "earlier", "candidate", "threshold", "shortcut"})
            question.erase(key);
        for (std::size_t at = 0; at < member(question, "classes").size(); ++at) {
            if (question["classes"][at].is_object())
                question["classes"][at].erase("threshold");
        }
        if (theirs.condition && keys_.contains(theirs.condition->question)) {
            question["only_with"]["question"] = keys_[theirs.condition->question];
        } else if (theirs.condition) {
            question.erase("only_with");
            question.erase("null_class");
        }
        std::string key = theirs.key;
        while (ours_.findQuestion(key) || isTaken(key))
            key += "_2";
        question["key"] = key;
        // The new question is not asked, so that complete labels do not become partial.
        if (hasLabels)
            question["asked"] = false;
        additions_["questions"].push_back(std::move(question));
        return key;
    }

    void checkIsFree(const FoundTeacher& found, const std::string& key) const
    {
        const auto isNamesake = [&](const Rater& rater) { return caseFolded(rater.name) == caseFolded(key); };
        const bool isNameTaken = std::ranges::any_of(review_.raters(), isNamesake);
        if (isNameTaken && !prefix_.empty())
            throw NameNeeded(msg::addedNameTaken(file_.name));
        for (const FileFields::Field* field : fieldsOf(found)) {
            if (prefix_.empty() && reviewHas(field->surveyed.path))
                throw NameNeeded(msg::predictionsClash(file_.path, field->surveyed.path));
        }
        if (isNameTaken)
            throw NameNeeded(msg::teacherNameClashes(file_.path, key));
    }

    void addTeacher(const FoundTeacher& found)
    {
        const std::string key = (prefix_.empty() ? "" : file_.name.toStdString() + '-') + found.teacher.key;
        checkIsFree(found, key);
        const Json written = found.index ? theirText_["teachers"][*found.index] : Json();
        Json teacher = written.is_object() ? written : Json::object();
        teacher["key"] = key;
        if (!prefix_.empty())
            teacher["label"] = (file_.name + ' ' + found.teacher.label).toStdString();
        teacher["paths"] = Json::object();
        for (const auto& [index, paths] : found.paths) {
            const Question& question = theirs_.questions[index];
            const std::string& questionKey = isOurs() ? question.key : keys_.at(index);
            Json& own = teacher["paths"][questionKey];
            if (!paths.scores.empty())
                own["scores"] = prefix_ + paths.scores;
            if (!paths.answer.empty())
                own["answer"] = prefix_ + paths.answer;
            if (paths.isConfidence)
                own["scores_are"] = "confidence";
            if (takesQuestionsThreshold(index, questionKey))
                continue;
            for (const AnswerClass& item : question.classes) {
                if (const std::optional<float> threshold = found.index ? item.thresholds[*found.index] : std::nullopt)
                    own["thresholds"][item.key] = parseJson(formatNumber(*threshold));
            }
        }
        additions_["teachers"].push_back(std::move(teacher));
    }

    void addRoles()
    {
        const Json ourText = parseJson(ours_.text);
        for (const auto& [key, role] : roles) {
            const std::string& path = *meaning_.roles.*role;
            // A guess takes any text for the title, if it finds no better one.
            const bool isPlausible = role != &Codebook::titleField || isTitleName(path);
            if (path != ours_.*role && isPlausible && !reviewHas(ours_.*role) && fields_.at(ours_.*role).empty() &&
                !fields_.at(path).empty())
                additions_["roles"][key] = {{"from", member(ourText, key)}, {"to", pathInReview(path)}};
        }
    }

    void addDefaults()
    {
        Json defaults = Json::object();
        for (const auto& item : member(theirText_, "fields").items()) {
            const std::string path = pathInReview(item.key());
            if (!fields_.at(item.key()).empty() && !ours_.fields.contains(path) && !reviewHas(path))
                defaults["fields"][path] = item.value();
        }
        for (const auto& [from, to] : fields_.aliasesUsed()) {
            if (!isOurs() && !file_.renames.contains(from) && !reviewHas(from))
                defaults["aliases"][from] = to;
        }
        if (!isOurs() && !teachers_.empty()) {
            if (const Json& caveat = valueAt(theirText_, "show.caveat"); !caveat.is_null())
                defaults["show"]["caveat"] = caveat;
            for (const char* key : {"policy", "translations"}) {
                if (theirText_.contains(key))
                    defaults[key] = theirText_[key];
            }
        }
        additions_["defaults"] = std::move(defaults);
    }

    const Snapshot& review_;
    const Codebook& ours_;
    const Codebook& theirs_;
    Json theirText_;
    const FileMeaning& meaning_;
    FileFields fields_;
    std::vector<FoundTeacher> teachers_;
    AddedFile& file_;
    /// The file's name and a dot, or nothing.
    std::string prefix_;
    /// The key that each of the file's questions has in the review.
    std::map<QuestionIndex, std::string> keys_;
    Json additions_ = Json::object();
};

} // namespace

void fitInto(const Snapshot& review, const std::vector<Json>& firstRecords, const FileMeaning& meaning, AddedFile& file)
{
    Fitter(review, firstRecords, meaning, file).fit();
}

} // namespace tiebreak
