#include "app/session/exposure.h"

#include "app/review/label_commands.h"

namespace tiebreak {

bool showsPredictions(const Codebook& codebook, const Field& field)
{
    switch (field.role) {
    case FieldRole::Id:
    case FieldRole::Status:
    case FieldRole::Curators:
    case FieldRole::People:
    case FieldRole::Disputes:
    case FieldRole::Samples: return false;
    case FieldRole::Source:
        return !field.isProse && field.name != "year" && !codebook.allowsBlind(field.name.toStdString());
    case FieldRole::Order: return !field.name.startsWith("sample.") && !field.name.startsWith("random.");
    default: return !field.rater || field.rater->kind == RaterKind::Teacher || field.rater->kind == RaterKind::Model;
    }
}

Exposure::Exposure(LiveReview& review, QObject* parent) : QObject(parent), review_(review)
{
    pause_.setSingleShot(true);
    pause_.setInterval(3000);
    connect(&pause_, &QTimer::timeout, this, [this] { flush(); });
}

void Exposure::setCurator(const QString& name)
{
    // What was seen before any name was given belongs to the first curator who is named.
    if (!curator_.empty() && curator_ != name.toStdString()) {
        flush();
        unstored_.clear();
    }
    curator_ = name.toStdString();
}

void Exposure::noteOpened(const Snapshot& snapshot, Row row)
{
    if (!snapshot.hasPredictions(row) || snapshot.labels.at(row).seenBy.contains(curator_))
        return;
    if (const std::string id = snapshot.index->id(row); !unstored_.contains(id))
        unstored_.emplace(id, identify(*snapshot.index, row));
    if (!pause_.isActive())
        pause_.start();
}

void Exposure::noteListed(const Snapshot& snapshot, Row row)
{
    if (!snapshot.labels.at(row).samples.empty())
        noteOpened(snapshot, row);
}

void Exposure::flush(bool mayMakeFile)
{
    pause_.stop();
    if (unstored_.empty() || !review_.isWritable() || (!mayMakeFile && !review_.state().notes->mayRecordLooking))
        return;
    NoteSeen command{.curator = curator_};
    for (const auto& [id, record] : std::exchange(unstored_, {}))
        command.records.push_back(record);
    review_.submit(std::move(command));
}

} // namespace tiebreak
