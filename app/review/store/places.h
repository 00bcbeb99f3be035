#pragma once

#include <QStringList>

#include <string>

/// Where the files of a source's review are, and who may use them.
namespace tiebreak {

/// A short name for a source's files in the user's data folder.
QString storageName(const QString& source);
/// A screening review has a folder of its own, in which the folder of this name is the source.
inline constexpr QLatin1StringView searchesFolder("searches");
/// What people know a source by: the folder of a screening review, and otherwise the source itself.
QString pathToShow(const QString& source);
QString pathBeside(const QString& source);
QString pathInDataFolder(const QString& source);
/// The review file lies beside the source, unless the user cannot write in that folder.
QString reviewPathOf(const QString& source);
QString backupFolder();
QString backupPathOf(const QString& source, const std::string& reviewId);

/// Other review files beside the source whose names begin with its name, as those do that a sync service has renamed.
QStringList siblingsOf(const QString& source);
/// Whether the part of a sibling's name that was added to it has a word for "conflict".
bool isNamedAsConflict(const QString& source, const QString& sibling);

/// The file whose permissions the review file takes. For a folder, this is the stricter of itself and a file in it.
QString permissionModelOf(const QString& source);
/// Makes a file that only its owner can use, and then shares it like `permissionsOf` if that is given.
void createEmptyFile(const QString& path, const QString& permissionsOf);
/// Makes the folder of a file in the user's data folder, and closes it to other users.
void makePrivateFolderFor(const QString& path);
/// Copies a review file to `path + suffix`, or to a numbered name if that is taken.
void keepCopyBeside(const QString& path, const QString& suffix);

} // namespace tiebreak
