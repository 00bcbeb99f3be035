#pragma once

#include "app/review/transaction.h"

/// Decides who is a coder of a sample. Only its coders' labels enter its progress and its estimates.
namespace tiebreak {

/// Watches the labels that a command makes, and adds their curators to a sample's roster in two cases. A label must
/// answer one of the sample's questions to count for either.
/// - They label a record that still lacks a coder, without seeing predictions, and either the sample still has a place
///   for a coder or they have set out to code it.
/// - They have labeled half of the sample, and either did not see predictions or the sample still has a place.
class Enlister {
public:
    /// `isDeliberate` is true for blind coding and for merged files, as against everyday labeling.
    Enlister(Transaction& transaction, bool isDeliberate) : transaction_(transaction), isDeliberate_(isDeliberate) {}

    /// The label may be null, or a model's.
    void note(Row row, const LabelPtr& label);
    /// For a sample that has just been drawn, notes the labels that a record of it has already.
    void noteDrawn(const Sample& sample, Row row);
    void finish();

private:
    struct Candidate {
        std::string curator;
        std::set<Row> rows;
        bool isBlind = false;
        bool fillsGap = false;
    };

    Candidate& noteIn(const std::string& sampleName, Row row, const Label& label);
    bool hasLabeledHalf(const Sample& sample, Candidate& candidate) const;

    Transaction& transaction_;
    bool isDeliberate_;
    /// By the sample's name, in the order in which they came.
    std::map<std::string, std::vector<Candidate>> candidates_;
};

/// In format 1, everyone who had labeled a record of a sample was its coder. This makes those people the roster of each
/// sample that has none.
struct EnlistEarlierCoders {
    static void applyTo(Transaction& transaction);
};

/// Makes exactly these curators the sample's coders. Others who have labeled its records are not added again.
struct SetSampleCoders {
    QString sample;
    std::set<std::string> coders;

    void applyTo(Transaction& transaction) const;
};

/// Tells a curator whose label is on a sample's record that they have just become its coder, or are none.
std::vector<Message> cautionsOnRosters(const Snapshot& before, const Snapshot& after, Row row, const Label& label);

} // namespace tiebreak
