#include "app/source/index/record_flattener.h"

#include "app/base/hash.h"
#include "app/base/json/inverted_index.h"
#include "app/base/text.h"
#include "app/source/formats/table_records.h"
#include "app/source/messages.h"

#include <bit>

namespace tiebreak {
namespace {

using simdjson::dom::element;
using simdjson::dom::element_type;

constexpr std::uint64_t hashOfNumber(double number)
{
    return std::bit_cast<std::uint64_t>(number);
}

constexpr std::uint64_t withItem(std::uint64_t listHash, std::uint64_t itemHash)
{
    return mixBits(listHash + itemHash + 1);
}

constexpr std::uint64_t withMember(std::uint64_t objectHash, std::uint64_t keyHash, std::uint64_t valueHash)
{
    return objectHash + mixBits(keyHash ^ valueHash);
}

/// The digits of an integer that a double cannot hold; else empty.
std::string exactDigits(element value)
{
    constexpr std::int64_t largestExact = std::int64_t{1} << 53;
    if (value.type() == element_type::UINT64)
        return std::to_string(value.get_uint64().value_unsafe());
    if (value.type() != element_type::INT64)
        return {};
    const std::int64_t integer = value.get_int64().value_unsafe();
    return integer >= largestExact || integer <= -largestExact ? std::to_string(integer) : std::string();
}

std::uint64_t hashOf(element value)
{
    std::uint64_t hash = 0;
    switch (value.type()) {
    case element_type::OBJECT:
        for (const auto [key, member] : simdjson::dom::object(value))
            hash = withMember(hash, hashBytes(key), hashOf(member));
        return hash;
    case element_type::ARRAY:
        for (const element item : simdjson::dom::array(value))
            hash = withItem(hash, hashOf(item));
        return hash;
    case element_type::STRING: return hashBytes(std::string_view(value));
    case element_type::BOOL: return bool(value) ? 3 : 2;
    case element_type::NULL_VALUE: return 1;
    case element_type::DOUBLE: return hashOfNumber(double(value));
    default: break;
    }
    const std::string digits = exactDigits(value);
    return digits.empty() ? hashOfNumber(double(value)) : hashBytes(digits);
}

bool isCohortsLabels(std::string_view key, element value)
{
    return key == "labels" && value.is_array() && value.at(0)["model"].is_string();
}

std::uint64_t contentHashOf(simdjson::dom::object record)
{
    std::uint64_t hash = 0;
    for (const auto [key, value] : record) {
        if (key != "direct_labels" && !isCohortsLabels(key, value))
            hash = withMember(hash, hashBytes(key), hashOf(value));
    }
    return hash;
}

} // namespace

RecordFlattener::RecordFlattener(const Codebook& codebook) : codebook_(codebook)
{
    nodeAt(std::string(invertedIndexKey)).role = Role::InvertedText;
    nodeAt(std::string(invertedIndexKey) + "_v3").role = Role::Ignored;
    for (const auto& [path, info] : codebook.fields) {
        if (!info.separator.empty()) {
            nodeAt(path).role = Role::JoinedList;
            nodeAt(path).separator = info.separator;
        }
    }
    nodeAt(codebook.keywordsField).values = ChunkBuilder({.alwaysText = true, .searchable = true});
    nodeAt(codebook.doiField).values = ChunkBuilder({.distinct = true, .alwaysText = true});
    for (const std::string& path : {codebook.titleField, codebook.textField})
        nodeAt(path).values = ChunkBuilder({.distinct = true, .alwaysText = true, .searchable = true});
    nodeAt(codebook.idField).role = Role::Id;
    for (QuestionIndex question = 0; question < codebook.questions.size(); ++question) {
        for (TeacherIndex teacher = 0; teacher < codebook.teachers.size(); ++teacher)
            bindScores(codebook, question, teacher);
    }
}

void RecordFlattener::bindScores(const Codebook& codebook, QuestionIndex questionIndex, TeacherIndex teacher)
{
    const Question& question = codebook.questions[questionIndex];
    const std::string path = replaced(question.scoresPath, "{teacher}", codebook.teachers[teacher].key);
    const bool fieldPerClass = path.find("{class}") != std::string::npos;
    const auto bind = [&](const std::string& at, Role role) {
        Node& node = nodeAt(at);
        node.role = role;
        node.firstScore = scoreNames_.size();
        node.scoreCount = question.scoreCount();
    };
    // A confidence is read as the first class's score, and is moved once the answer is known.
    if (question.scoreCount() > 0 && !fieldPerClass)
        bind(path,
             question.kind == QuestionKind::Flag || question.scoresAreConfidence ? Role::Score : Role::ScoreVector);
    for (ClassIndex index = 0; index < question.scoreCount(); ++index) {
        const std::string& key = question.classes[index].key;
        bind(replaced(fieldPerClass ? path : path + ".{class}", "{class}", key), Role::Score);
        scoreNames_.push_back(columns::score(questionIndex, teacher, index));
    }
}

RecordFlattener::Node& RecordFlattener::nodeAt(const std::string& path)
{
    Node*& node = nodesByPath_[path];
    if (!node) {
        node = &nodes_.emplace_back();
        node->path = path;
    }
    return *node;
}

RecordFlattener::Link* RecordFlattener::follow(Node& parent, std::string_view key, std::size_t& expected)
{
    // Records nearly always repeat one order of keys.
    if (expected < parent.links.size() && parent.links[expected].key == key)
        return &parent.links[expected++];
    const std::uint64_t keyHash = hashBytes(key);
    const auto found = std::ranges::find(parent.links, keyHash, &Link::keyHash);
    expected = found - parent.links.begin() + 1;
    if (found != parent.links.end())
        return &*found;
    std::string path = &parent == &root_ ? std::string(key) : parent.path + '.' + std::string(key);
    if (const auto alias = codebook_.aliases.find(path); alias != codebook_.aliases.end())
        path = alias->second;
    if (!nodesByPath_.contains(path) && (path.starts_with(columns::ownMark) || ++linkCount_ > mostFields))
        return nullptr;
    return &parent.links.emplace_back(Link{std::string(key), keyHash, &nodeAt(path)});
}

const RecordFlattener::Outcome& RecordFlattener::add(simdjson::dom::object record, bool hasMissingWords,
                                                     std::optional<simdjson::dom::object> original)
{
    hasMissingWords_ = hasMissingWords;
    outcome_.id.clear();
    outcome_.warnings.clear();
    scores_.resize(scores_.size() + scoreNames_.size(), missingScore);
    outcome_.contentHash = addMembers(root_, record, false);
    if (original)
        outcome_.contentHash = contentHashOf(*original);
    ++row_;
    return outcome_;
}

std::uint64_t RecordFlattener::addMembers(Node& node, simdjson::dom::object object, bool inList)
{
    std::uint64_t hash = 0;
    std::size_t expected = 0;
    for (const auto [key, value] : object) {
        if (&node == &root_ && key.ends_with("labels") && addLabels(key, value))
            continue;
        if (const Link* link = follow(node, key, expected)) {
            const std::uint64_t keyHash = link->keyHash;
            hash = withMember(hash, keyHash, addValue(*link->node, value, inList));
        } else {
            hash = withMember(hash, hashBytes(key), hashOf(value));
            warn(msg::tooManyFields(mostFields));
        }
    }
    return hash;
}

void RecordFlattener::addInvertedText(simdjson::dom::object words)
{
    WordPositions text;
    for (const auto [word, positions] : words) {
        if (!positions.is_array())
            continue;
        for (const element position : simdjson::dom::array(positions)) {
            if (position.is_number())
                text.add(word, double(position));
        }
    }
    addText(nodeAt(codebook_.textField), text.text(), false);
}

bool RecordFlattener::addLabels(std::string_view key, element value)
{
    const bool hasEntries = value.is_array() && value.at(0).error() == simdjson::SUCCESS;
    if (key == "direct_labels") {
        if (hasEntries)
            directLabels_.set(row_, simdjson::minify(value));
        else if (!value.is_array() && !value.is_null())
            warn(msg::labelsNotList());
        return true;
    }
    if (isCohortsLabels(key, value)) {
        cohortLabels_.set(row_, simdjson::minify(value));
        return true;
    }
    return false;
}

std::uint64_t RecordFlattener::addValue(Node& node, element value, bool inList)
{
    if (node.role == Role::InvertedText && value.is_object())
        addInvertedText(simdjson::dom::object(value));
    if (node.role == Role::InvertedText || node.role == Role::Ignored)
        return hashOf(value);
    switch (value.type()) {
    case element_type::OBJECT: return addMembers(node, simdjson::dom::object(value), inList);
    case element_type::ARRAY:
        if (node.role == Role::ScoreVector)
            return addScoreVector(node, simdjson::dom::array(value));
        return addList(node, simdjson::dom::array(value));
    case element_type::STRING: addText(node, trimmed(std::string_view(value)), inList); break;
    case element_type::BOOL: addText(node, bool(value) ? "true" : "false", inList); break;
    case element_type::NULL_VALUE: addText(node, {}, inList); break;
    case element_type::DOUBLE: addNumber(node, double(value), inList); break;
    default:
        if (const std::string digits = exactDigits(value); !digits.empty())
            addText(node, digits, inList);
        else
            addNumber(node, double(value), inList);
    }
    return hashOf(value);
}

std::uint64_t RecordFlattener::addList(Node& node, simdjson::dom::array list)
{
    if (list.begin() == list.end() && node.role != Role::Id)
        valuesOf(node).append(row_, {});
    std::uint64_t hash = 0;
    // A long list of fractions is a vector, such as an embedding: large, and of no use in a query.
    constexpr std::size_t longestOfFractions = 32;
    for (const element item : list) {
        const bool isVectorItem = item.type() == element_type::DOUBLE && list.size() > longestOfFractions;
        hash = withItem(hash, isVectorItem ? hashOf(item) : addValue(node, item, true));
    }
    return hash;
}

std::uint64_t RecordFlattener::addScoreVector(const Node& node, simdjson::dom::array list)
{
    const bool fits = list.size() == node.scoreCount;
    if (!fits && list.size() > 0) {
        warn(msg::wrongScoreCount(node.path, list.size(), node.scoreCount));
    }
    std::uint64_t hash = 0;
    std::size_t index = 0;
    for (const element item : list) {
        if (fits && item.is_number())
            addScore(node, index, double(item));
        else if (fits && !item.is_null())
            addScore(node, index, item.is_string() ? parseNumber(trimmed(std::string_view(item))) : std::nullopt);
        hash = withItem(hash, item.type() == element_type::DOUBLE ? hashOfNumber(double(item)) : hashOf(item));
        ++index;
    }
    return hash;
}

/// A codebook may have a class that is called NA.
bool RecordFlattener::meansMissing(std::string_view text) const
{
    return hasMissingWords_ && isMissingWord(text) &&
           std::ranges::none_of(codebook_.questions,
                                [&](const Question& one) { return one.findClass(text).has_value(); });
}

void RecordFlattener::addText(Node& node, std::string_view text, bool inList)
{
    if (node.role == Role::Id) {
        outcome_.id = inList ? std::string_view() : text;
    } else if (text.empty() || meansMissing(text)) {
        if (node.role != Role::ScoreVector)
            valuesOf(node);
    } else if (node.role == Role::JoinedList && !inList) {
        for (std::size_t begin = 0; begin < text.size();) {
            const std::size_t end = std::min(text.find(node.separator, begin), text.size());
            valuesOf(node).append(row_, trimmed(text.substr(begin, end - begin)));
            begin = end + node.separator.size();
        }
    } else if (node.role == Role::ScoreVector) {
        warn(msg::scoresNotList(node.path));
    } else if (inList) {
        valuesOf(node).append(row_, text);
    } else {
        if (node.role == Role::Score)
            addScore(node, 0, parseNumber(text));
        valuesOf(node).set(row_, text);
    }
}

void RecordFlattener::addNumber(Node& node, double number, bool inList)
{
    if (inList || (node.role != Role::Plain && node.role != Role::Score)) {
        addText(node, formatNumber(number), inList);
        return;
    }
    if (node.role == Role::Score)
        addScore(node, 0, number);
    valuesOf(node).set(row_, number);
}

void RecordFlattener::addScore(const Node& node, std::size_t index, std::optional<double> score)
{
    // Sums of rounded probabilities overshoot a little.
    constexpr double slack = 1e-3;
    if (score && *score >= -slack && *score <= 1 + slack)
        scores_[row_ * scoreNames_.size() + node.firstScore + index] = std::clamp(static_cast<float>(*score), 0.F, 1.F);
    else
        warn(msg::scoreOutOfRange(node.path));
}

ChunkBuilder& RecordFlattener::valuesOf(Node& node)
{
    if (!std::exchange(node.isField, true))
        fields_.push_back(&node);
    return node.values;
}

void RecordFlattener::warn(const Message& message)
{
    if (std::ranges::count(outcome_.warnings, message) == 0)
        outcome_.warnings.push_back(message);
}

void RecordFlattener::finish(Segment& segment)
{
    segment.rowCount = row_;
    for (Node* node : fields_)
        segment.chunks.emplace_back(node->path, node->values.finish(row_));
    segment.chunks.emplace_back(columns::directLabels, directLabels_.finish(row_));
    segment.chunks.emplace_back(columns::cohortLabels, cohortLabels_.finish(row_));
    for (std::size_t index = 0; index < scoreNames_.size(); ++index) {
        std::vector<float> column(row_);
        for (Row row = 0; row < row_; ++row)
            column[row] = scores_[row * scoreNames_.size() + index];
        segment.chunks.emplace_back(scoreNames_[index], Chunk::of(std::move(column)));
    }
}

} // namespace tiebreak
