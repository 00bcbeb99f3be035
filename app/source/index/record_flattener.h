#pragma once

#include "app/source/formats/lines.h"
#include "app/source/index/chunk_builder.h"
#include "app/source/index/index_plan.h"

#include <simdjson.h>

#include <deque>
#include <unordered_map>

namespace tiebreak {

/// A column takes room for every row, so only this many of the fields that few records have get one.
inline constexpr std::size_t mostRareFields = 100;

/// Spreads parsed records over columns: one for each path, and one for each score that the codebook locates.
class RecordFlattener {
public:
    explicit RecordFlattener(const IndexPlan& plan);

    struct Outcome {
        std::string id;
        std::uint64_t contentHash = 0;
        std::vector<Message> warnings;
    };

    /// If a dialect has added to the record, `original` is the record as the file has it, and gives the hash.
    const Outcome& add(simdjson::dom::object record, bool hasMissingWords,
                       std::optional<simdjson::dom::object> original = {});
    /// Adds the fields of the last record's partner in an added file, and returns the warnings about them.
    std::vector<Message> addLayer(std::size_t layer, simdjson::dom::object partner, bool hasMissingWords);
    /// Returns how many rare fields got no column.
    std::size_t finish(Segment& segment);

private:
    enum class Role : std::uint8_t { Plain, Id, JoinedList, Score, ScoreVector, InvertedText, JsonText, Ignored };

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
        bool isAnswer = false;
        /// How often the records have had this key.
        std::size_t useCount = 0;
        /// The last row that gave it a value, and a hash of that value. They are kept only if there are layers.
        std::optional<Row> filledRow;
        std::uint64_t filledHash = 0;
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
    void addJsonText(Node& node, std::string_view text);
    std::optional<std::uint64_t> meaningOf(simdjson::dom::element value) const;
    bool claim(Node& node, std::optional<std::uint64_t> meaning);
    bool addLabels(std::string_view key, simdjson::dom::element value);
    bool meansMissing(std::string_view text) const;
    void addText(Node& node, std::string_view text, bool inList);
    void addNumber(Node& node, double number, bool inList);
    void addScore(const Node& node, std::size_t index, std::optional<double> score);
    ChunkBuilder& valuesOf(Node& node);
    void warn(const Message& message);

    const IndexPlan& plan_;
    const Codebook& codebook_;
    std::deque<Node> nodes_;
    std::unordered_map<std::string, Node*> nodesByPath_;
    std::vector<Node*> fields_;
    std::size_t linkCount_ = 0;
    Node root_;
    Node ignored_{.role = Role::Ignored};
    std::vector<Node> layerRoots_;
    /// The layer whose record is being added, if any.
    std::optional<std::size_t> layer_;
    simdjson::dom::parser textParser_;
    bool isInJsonText_ = false;
    std::vector<std::string> scoreNames_;
    /// The scores are stored row by row, so that reading one record writes to one stretch of memory.
    std::vector<float> scores_;
    ChunkBuilder directLabels_{{.distinct = true, .alwaysText = true}};
    ChunkBuilder cohortLabels_{{.distinct = true, .alwaysText = true}};
    ChunkBuilder clashes_{{.alwaysText = true}};
    ChunkBuilder predictionClashes_{{.alwaysText = true}};
    bool hasMissingWords_ = false;
    Row row_ = 0;
    Row rowCount_ = 0;
    Outcome outcome_;
};

} // namespace tiebreak
