#include "app/source/cache/index_cache.h"

#include "app/base/application.h"
#include "app/base/atomic_file.h"
#include "app/base/cache_folder.h"
#include "app/base/hash.h"
#include "app/base/logging.h"
#include "app/base/parallel.h"
#include "app/base/text.h"
#include "app/source/cache/packing.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QTemporaryFile>

#include <mutex>
#include <numeric>

namespace tiebreak {
namespace {

/// Raise this with any change to what indexing stores, so that older caches are not reused.
constexpr int cacheLayout = 10;

/// Returns everything that the columns depend on, apart from the source's files.
std::string cacheKeyOf(const IndexPlan& plan)
{
    std::string key = QStringList{QString::number(cacheLayout), version(), plan.source}.join('\n').toStdString() +
                      plan.reading.toText() + plan.codebook->text;
    for (const Layer& layer : plan.layers) {
        key += layer.index->source().toStdString() + layer.index->codebook().text + toHex(layer.digest());
        for (const auto& [from, to] : layer.renames)
            key.append("\n").append(from).append("\n").append(to);
    }
    return key;
}

bool isWorthCaching(const QStringList& paths)
{
    constexpr qsizetype manyFiles = 1000;
    constexpr std::uint64_t manyBytes = 8U << 20U;
    std::uint64_t bytes = 0;
    for (const QString& path : paths.mid(0, manyFiles))
        bytes += platform::stampOf(path).value_or(platform::FileStamp()).size;
    return cacheLimit() > 0 && (paths.size() >= manyFiles || bytes >= manyBytes);
}

std::vector<SourceFile> unchangedFiles(Unpacker& manifest, const QStringList& paths, const Reading& reading,
                                       const Progress& progress)
{
    if (manifest.get<std::size_t>() != static_cast<std::size_t>(paths.size()))
        throw SourceChanged(paths.front());
    std::vector<SourceFile> files;
    for (const QString& path : paths) {
        if (manifest.getText() != path.toStdString())
            throw SourceChanged(path);
        files.push_back({path, manifest.get<platform::FileStamp>(), nullptr, manifest.get<bool>(), reading});
    }
    parallelFor(files.size(), [&](std::size_t at) { files[at] = files[at].reopened(progress); });
    return files;
}

} // namespace

IndexPtr IndexCache::open(const IndexPlan& plan, const Progress& progress)
{
    const QString& source = plan.source;
    const CacheHold hold(source);
    const QStringList paths = listSourceFiles(source);
    extents_.clear();
    damage_ = {};
    QStringList allPaths = paths;
    for (const Layer& layer : plan.layers)
        allPaths << listSourceFiles(layer.index->source());
    if (!isWorthCaching(allPaths))
        return buildIndex(plan, progress);
    key_ = cacheKeyOf(plan);
    try {
        IndexPtr index = load(plan, paths, progress);
        qCInfo(cacheLog) << "Hit for" << source << "with" << index->rowCount() << "records";
        return index;
    } catch (const Error& error) {
        qCInfo(cacheLog) << "Miss for" << source << "because of" << error.message().code().c_str();
        extents_.clear();
        if (dynamic_cast<const DamagedCache*>(&error))
            damage_ = error.message();
    }
    return build(plan, progress);
}

IndexPtr IndexCache::load(const IndexPlan& plan, const QStringList& paths, const Progress& progress)
{
    const QString& source = plan.source;
    const CachePaths cache = cachePathsOf(source);
    QFile manifestFile(cache.manifest);
    if (!manifestFile.open(QIODevice::ReadOnly))
        throw SourceChanged(source);
    const auto size = static_cast<std::size_t>(manifestFile.size());
    if (size == 0)
        throw DamagedCache();
    const std::shared_ptr<const char> bytes = platform::map(manifestFile, 0, size);
    Unpacker sealed({bytes.get(), size});
    const std::string_view content = sealed.getText();
    Unpacker manifest(content);
    QFile file(cache.columns);
    if (sealed.get<std::uint64_t>() != hashBytes(content))
        throw DamagedCache();
    if (manifest.getText() != key_ || !file.open(QIODevice::ReadOnly))
        throw SourceChanged(source);
    columnsStamp_ = manifest.get<platform::FileStamp>();
    if (columnsStamp_ != platform::stampOf(file))
        throw DamagedCache();
    std::vector<SourceFile> files = unchangedFiles(manifest, paths, plan.reading, progress);

    extents_.resize(manifest.get<std::size_t>());
    std::ranges::generate(extents_, [&] { return manifest.get<SegmentExtent>(); });
    std::vector<Rewrite> rewrites(manifest.get<std::size_t>());
    for (Rewrite& rewrite : rewrites)
        rewrite = {manifest.get<Row>(), manifest.get<std::int64_t>(), manifest.get<std::int64_t>(), manifest.getText()};
    const ColumnFile columns(file);
    std::vector<Segment> segments(extents_.size());
    parallelFor(segments.size(), [&](std::size_t at) { segments[at] = columns.map(extents_[at], true); });

    manifestFile.setFileTime(QDateTime::currentDateTime(), QFileDevice::FileModificationTime);
    return Index(plan, std::move(files), segments).rewritten({}, rewrites, bytes);
}

IndexPtr IndexCache::build(const IndexPlan& plan, const Progress& progress)
{
    const QString& source = plan.source;
    const CachePaths cache = cachePathsOf(source);
    QFile::remove(cache.manifest);
    QFile::remove(cache.columns);
    trimCache();
    QTemporaryFile file(cacheTemporaryTemplate());
    // The lock only keeps clearLeftovers() away, which spares a new file where there are no locks.
    std::atomic<bool> isWhole =
        QDir().mkpath(userCacheFolder()) && file.open() && platform::tryLock(file) != platform::LockResult::Busy;
    ColumnFile columns(file);
    std::map<std::size_t, SegmentExtent> extents;
    std::mutex mutex;
    const auto moveToDisk = [&](std::size_t number, Segment& segment) {
        try {
            if (!isWhole)
                return;
            const SegmentExtent extent = columns.append(segment);
            segment = columns.map(extent, false);
            const std::scoped_lock lock(mutex);
            extents[number] = extent;
        } catch (const Error&) {
            isWhole = false;
        }
    };
    IndexPtr index = buildIndex(plan, progress, moveToDisk);
    try {
        if (!isWhole)
            return index;
        platform::sync(file);
        platform::replaceFile(file.fileName(), cache.columns);
        // The mappings would keep the lock alive, and on SMB nobody else could read the file.
        platform::unlock(file);
        columnsStamp_ = platform::stampOf(file);
    } catch (const Error& error) {
        qCInfo(cacheLog) << "Could not keep the columns of" << source << "because of" << error.message().code().c_str();
        return index;
    }
    for (const auto& [number, extent] : extents)
        extents_.push_back(extent);
    update(*index);
    trimCache();
    return index;
}

void IndexCache::update(const Index& index)
{
    if (extents_.empty())
        return;
    Packer manifest;
    manifest.putText(key_);
    manifest.put(columnsStamp_);
    manifest.put(index.files().size());
    for (const SourceFile& file : index.files()) {
        manifest.putText(file.path.toStdString());
        manifest.put(file.stamp);
        manifest.put(file.takesLabels);
    }
    manifest.put(extents_.size());
    for (const SegmentExtent& extent : extents_)
        manifest.put(extent);
    const std::vector<const Rewrite*> rewrites = index.rewrites();
    manifest.put(rewrites.size());
    manifest.expect(std::transform_reduce(rewrites.begin(), rewrites.end(), std::size_t{0}, std::plus(),
                                          [](const Rewrite* one) { return sizeof *one + one->directLabels.size(); }));
    for (const Rewrite* rewrite : rewrites) {
        manifest.put(rewrite->row);
        manifest.put(rewrite->bytesAdded);
        manifest.put(rewrite->linesAdded);
        manifest.putText(rewrite->directLabels);
    }
    Packer size;
    size.put(manifest.bytes().size());
    Packer seal;
    seal.put(hashBytes(manifest.bytes()));
    try {
        AtomicFile file(cachePathsOf(index.source()).manifest);
        for (const Packer* part : {&size, &manifest, &seal})
            file.write(part->bytes());
        file.commit();
    } catch (const Error&) {
        // The old manifest no longer matches the source, so the next opening reads it anew.
        extents_.clear();
    }
}

} // namespace tiebreak
