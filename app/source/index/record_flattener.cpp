#include "app/source/index/record_flattener.h"

#include "app/base/json/inverted_index.h"
#include "app/base/text.h"
#include "app/source/formats/table_records.h"
#include "app/source/index/content_hash.h"
#include "app/source/index/short_text.h"
#include "app/source/messages.h"

#include <cmath>

namespace tiebreak {

using simdjson::dom::element;
using simdjson::dom::element_type;

namespace {

std::optional<double> scoreIn(element value)
{
    if (value.is_number())
        return double(value);
    return value.is_string() ? parseNumber(trimmed(std::string_view(value))) : std::nullopt;
}

} // namespace

RecordFlattener::RecordFlattener(const IndexPlan& plan)
    : plan_(plan), codebook_(*plan.codebook), layerRoots_(plan.layers.size())
{
    const Codebook& codebook = codebook_;
    nodeAt(std::string(invertedIndexKey)).role = Role::InvertedText;
    nodeAt(std::string(invertedIndexKey) + "_v3").role = Role::Ignored;
    for (const auto& [path, info] : codebook.fields) {
        if (info.isJsonText) {
            nodeAt(path).role = Role::JsonText;
        } else if (!info.separator.empty()) {
            nodeAt(path).role = Role::JoinedList;
            nodeAt(path).separator = info.separator;
        }
    }
    nodeAt(codebook.keywordsField).values = ChunkBuilder({.alwaysText = true, .searchable = true});
    nodeAt(codebook.doiField).values = ChunkBuilder({.distinct = true, .alwaysText = true});
    nodeAt(codebook.textField).values =
        ChunkBuilder({.distinct = true, .alwaysText = true, .searchable = true, .isLong = true});
    nodeAt(codebook.titleField).values = ChunkBuilder({.distinct = true, .alwaysText = true, .searchable = true});
    nodeAt(codebook.idField).role = Role::Id;
    for (QuestionIndex question = 0; question < codebook.questions.size(); ++question) {
        for (TeacherIndex teacher = 0; teacher < codebook.teachers.size(); ++teacher)
            bindScores(codebook, question, teacher);
    }
}

void RecordFlattener::bindScores(const Codebook& codebook, QuestionIndex questionIndex, TeacherIndex teacher)
{
    const Question& question = codebook.questions[questionIndex];
    const TeacherPaths& paths = question.paths[teacher];
    const std::size_t firstScore = scoreNames_.size();
    for (ClassIndex index = 0; index < question.scoreCount(); ++index)
        scoreNames_.push_back(columns::score(questionIndex, teacher, index));
    if (!paths.answer.empty())
        nodeAt(paths.answer).isAnswer = true;
    if (paths.scores.empty())
        return;

    const auto bind = [&](const std::string& at, Role role, ClassIndex index) {
        Node& node = nodeAt(at);
        node.role = role;
        node.firstScore = firstScore + index;
        node.scoreCount = question.scoreCount();
    };
    const auto bindAll = [&](const std::string& path) {
        const bool fieldPerClass = path.find("{class}") != std::string::npos;
        // A confidence is read as the first class's score, and is moved once the answer is known.
        if (!fieldPerClass)
            bind(path, question.kind == QuestionKind::Flag || paths.isConfidence ? Role::Score : Role::ScoreVector, 0);
        for (ClassIndex index = 0; index < question.scoreCount(); ++index) {
            bind(replaced(fieldPerClass ? path : path + ".{class}", "{class}", question.classes[index].key),
                 Role::Score, index);
        }
    };
    bindAll(paths.scores);
    for (const std::string& path : question.otherScorePaths)
        bindAll(replaced(path, "{teacher}", codebook.teachers[teacher].key));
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
    if (expected < parent.links.size() && isSameText(parent.links[expected].key, key))
        return &parent.links[expected++];
    const std::uint64_t keyHash = hashBytes(key);
    const auto found = std::ranges::find(parent.links, keyHash, &Link::keyHash);
    expected = found - parent.links.begin() + 1;
    if (found != parent.links.end())
        return &*found;
    const auto linkTo = [&](Node& node) { return &parent.links.emplace_back(Link{std::string(key), keyHash, &node}); };
    const bool isLayerRoot = layer_ && &parent == &layerRoots_[*layer_];
    const std::optional<std::string_view> name = isLayerRoot ? plan_.layers[*layer_].nameOf(key) : key;
    if (!name)
        return linkTo(ignored_);
    const std::string path = codebook_.usualPath(
        isLayerRoot || &parent == &root_ ? std::string(*name) : parent.path + '.' + std::string(key));
    if (!nodesByPath_.contains(path) && (path.starts_with(columns::ownMark) || ++linkCount_ > mostFields))
        return nullptr;
    const bool isWanted = !plan_.isForIdsOnly || (codebook_.idField + '.').starts_with(path + '.');
    return linkTo(isWanted ? nodeAt(path) : ignored_);
}

const RecordFlattener::Outcome& RecordFlattener::add(simdjson::dom::object record, bool hasMissingWords,
                                                     std::optional<simdjson::dom::object> original)
{
    row_ = rowCount_++;
    layer_.reset();
    hasMissingWords_ = hasMissingWords;
    outcome_.id.clear();
    outcome_.warnings.clear();
    scores_.resize(scores_.size() + scoreNames_.size(), missingScore);
    outcome_.contentHash = addMembers(root_, record, false);
    if (original)
        outcome_.contentHash = contentHashOf(*original);
    return outcome_;
}

std::vector<Message> RecordFlattener::addLayer(std::size_t layer, simdjson::dom::object partner, bool hasMissingWords)
{
    layer_ = layer;
    hasMissingWords_ = hasMissingWords;
    outcome_.warnings.clear();
    addMembers(layerRoots_[layer], partner, false);
    return std::move(outcome_.warnings);
}

/// Returns a hash under which 2020 and "2020" are alike, or nothing if the value is missing.
std::optional<std::uint64_t> RecordFlattener::meaningOf(element value) const
{
    if (!value.is_string())
        return value.is_null() ? std::nullopt : std::optional(hashOf(value));
    const std::string_view text = trimmed(std::string_view(value));
    if (text.empty() || meansMissing(text))
        return std::nullopt;
    const std::optional<double> number = parseNumber(text);
    return number ? hashOfNumber(*number) : hashBytes(text);
}

/// Returns whether the field may take a value, which it may not if the source or an earlier layer has given it one.
bool RecordFlattener::claim(Node& node, std::optional<std::uint64_t> meaning)
{
    if (layer_ && node.role == Role::Id)
        return false;
    if (layer_ && node.filledRow == row_) {
        if (meaning && *meaning != node.filledHash && node.role != Role::Score)
            (node.isAnswer ? predictionClashes_ : clashes_).append(row_, node.path);
        return false;
    }
    if (meaning) {
        node.filledRow = row_;
        node.filledHash = *meaning;
    }
    return true;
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
            ++link->node->useCount;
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
    Node& node = nodeAt(codebook_.textField);
    node.useCount = rowCount_;
    if (const std::string whole = text.text(); !whole.empty() && claim(node, hashBytes(whole)))
        addText(node, whole, false);
}

void RecordFlattener::addJsonText(Node& node, std::string_view text)
{
    // There is one parser for such texts, so one that lies within another stays a text.
    if (trimmed(text).empty() || std::exchange(isInJsonText_, true))
        return;
    simdjson::dom::object object;
    if (textParser_.parse(text.data(), text.size()).get(object) != simdjson::SUCCESS)
        warn(msg::notJsonText(node.path));
    else if (node.role == Role::InvertedText)
        addInvertedText(object);
    else
        addMembers(node, object, false);
    isInJsonText_ = false;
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
    if ((node.role == Role::InvertedText || node.role == Role::JsonText) && value.is_string())
        addJsonText(node, std::string_view(value));
    if (node.role == Role::InvertedText || node.role == Role::Ignored)
        return hashOf(value);
    const bool isWholeValue = !inList && !value.is_object() && node.role != Role::ScoreVector;
    if (!layerRoots_.empty() && isWholeValue && !claim(node, meaningOf(value))) {
        if (node.role == Role::Score && meaningOf(value))
            addScore(node, 0, scoreIn(value));
        return 0;
    }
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
        if (fits && !item.is_null())
            addScore(node, index, scoreIn(item));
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
    // One file may hold a score in 32 bits and another in 64.
    constexpr double rounding = 1e-6;
    float& stored = scores_[row_ * scoreNames_.size() + node.firstScore + index];
    if (!score || *score < -slack || *score > 1 + slack)
        warn(msg::scoreOutOfRange(node.path));
    else if (!layer_ || std::isnan(stored))
        stored = std::clamp(static_cast<float>(*score), 0.F, 1.F);
    else if (std::abs(stored - std::clamp(*score, 0.0, 1.0)) > rounding)
        predictionClashes_.append(row_, node.path);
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

std::size_t RecordFlattener::finish(Segment& segment)
{
    constexpr std::size_t rarity = 100;
    segment.rowCount = rowCount_;
    std::size_t rareCount = 0;
    for (Node* node : fields_) {
        const bool isRare = node->useCount * rarity < rowCount_ && node->role == Role::Plain && !node->isAnswer;
        if (!isRare || ++rareCount <= mostRareFields)
            segment.chunks.emplace_back(node->path, node->values.finish(rowCount_));
    }
    segment.chunks.emplace_back(columns::directLabels, directLabels_.finish(rowCount_));
    segment.chunks.emplace_back(columns::cohortLabels, cohortLabels_.finish(rowCount_));
    segment.chunks.emplace_back(columns::clashes, clashes_.finish(rowCount_));
    segment.chunks.emplace_back(columns::predictionClashes, predictionClashes_.finish(rowCount_));
    for (std::size_t index = 0; index < scoreNames_.size(); ++index) {
        std::vector<float> column(rowCount_);
        for (Row row = 0; row < rowCount_; ++row)
            column[row] = scores_[row * scoreNames_.size() + index];
        segment.chunks.emplace_back(scoreNames_[index], Chunk::of(std::move(column)));
    }
    return rareCount - std::min(rareCount, mostRareFields);
}

} // namespace tiebreak
