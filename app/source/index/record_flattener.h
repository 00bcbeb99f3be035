#pragma once

#include "app/source/formats/lines.h"
#include "app/source/index/chunk_builder.h"
#include "app/source/index/segment.h"

#include <simdjson.h>

#include <deque>
#include <unordered_map>

namespace tiebreak {

/// Spreads parsed records over columns: one for each path, and one for each score that the codebook locates.
class RecordFlattener {
public:
    explicit RecordFlattener(const Codebook& codebook);

    struct Outcome {
        std::string id;
        /// A hash of everything but the labels, which ignores the order of keys. Review files store it, so the way it
        /// is computed may never change.
        std::uint64_t contentHash = 0;
        std::vector<Message> warnings;
    };

    /// If a dialect has added to the record, `original` is the record as the file has it, and gives the hash.
    const Outcome& add(simdjson::dom::object record, bool hasMissingWords,
                       std::optional<simdjson::dom::object> original = {});
    void finish(Segment& segment);

private:
    enum class Role : std::uint8_t { Plain, Id, JoinedList, Score, ScoreVector, InvertedText, Ignored };

    struct Node;

    struct Link {
        std::string key;
        std::uint64_t keyHash = 0;
        /// This is null for a field past the limit of mostFields.
        Node* node = nullptr;
    };

    struct Node {
        std::string path;
        Role role = Role::Plain;
        std::string separator;
        std::size_t firstScore = 0;
        std::size_t scoreCount = 0;
        ChunkBuilder values;
        bool isField = false;
        std::vector<Link> links;
    };

    void bindScores(const Codebook& codebook, QuestionIndex question, TeacherIndex teacher);
    Node& nodeAt(const std::string& path);
    Link* follow(Node& parent, std::string_view key, std::size_t& expected);

    std::uint64_t addMembers(Node& node, simdjson::dom::object object, bool inList);
    std::uint64_t addValue(Node& node, simdjson::dom::element value, bool inList);
    std::uint64_t addList(Node& node, simdjson::dom::array list);
    std::uint64_t addScoreVector(const Node& node, simdjson::dom::array list);
    void addInvertedText(simdjson::dom::object words);
    bool addLabels(std::string_view key, simdjson::dom::element value);
    bool meansMissing(std::string_view text) const;
    void addText(Node& node, std::string_view text, bool inList);
    void addNumber(Node& node, double number, bool inList);
    void addScore(const Node& node, std::size_t index, std::optional<double> score);
    ChunkBuilder& valuesOf(Node& node);
    void warn(const Message& message);

    const Codebook& codebook_;
    std::deque<Node> nodes_;
    std::unordered_map<std::string, Node*> nodesByPath_;
    std::vector<Node*> fields_;
    std::size_t linkCount_ = 0;
    Node root_;
    std::vector<std::string> scoreNames_;
    /// The scores are stored row by row, so that reading one record writes to one stretch of memory.
    std::vector<float> scores_;
    ChunkBuilder directLabels_{{.distinct = true, .alwaysText = true}};
    ChunkBuilder cohortLabels_{{.distinct = true, .alwaysText = true}};
    bool hasMissingWords_ = false;
    Row row_ = 0;
    Outcome outcome_;
};

} // namespace tiebreak
