#include "model/Limits.h"
#include "model/Translation.h"
#include "model/convert/terraform/Project.h"
#include "model/yaml/Yaml.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace sw::convert::terraform {
namespace {

constexpr qint64 mostSourceBytes = 4 * limits::fileBytes;
constexpr qsizetype mostBlocks = 5000;

bool isOverride(const QString &file)
{
    static const QRegularExpression name(R"((\A|_)override\.(tf|tofu)(\.json)?\z)");
    return file.contains(name);
}

/// In the order in which they apply. OpenTofu reads "x.tofu" in place of "x.tf".
QStringList sourceFiles(const QDir &folder)
{
    static const QRegularExpression ending(R"(\.tf(?=(\.json)?\z))");
    const QStringList all = folder.entryList({"*.tf", "*.tf.json", "*.tofu", "*.tofu.json"},
                                             QDir::Files | QDir::CaseSensitive, QDir::Name);
    QStringList files = all;
    files.removeIf([&](const QString &file) {
        return file.contains(ending) && all.contains(QString(file).replace(ending, ".tofu"));
    });
    std::ranges::stable_sort(files, {}, isOverride);
    return files;
}

void applyOverride(Item &block, const Item &changes)
{
    std::erase_if(block.body, [&](const Item &item) { return changes.find(item.name); });
    block.body.insert(block.body.end(), changes.body.begin(), changes.body.end());
}

class Loader {
public:
    explicit Loader(Project &project) : m_project(project) {}

    Module *load(const QString &folder)
    {
        const QString canonical = QFileInfo(folder).canonicalFilePath();
        if (Module *known = m_loaded.value(canonical))
            return known;
        const bool isRoot = m_loaded.isEmpty();
        Module &module = m_project.modules.emplace_back(Module{.folder = folder});
        module.file =
            isRoot ? &m_project.draft.stack() : &m_project.draft.addModule(QDir(canonical).dirName());
        m_loaded[canonical] = &module;
        m_seen.clear();
        for (const QString &file : sourceFiles(QDir(folder)))
            read(module, QDir::cleanPath(folder + '/' + file));
        for (const auto &[prefix, items] : {std::pair{"var.", &module.variables},
                                            {"local.", &module.locals},
                                            {"output.", &module.outputs}}) {
            for (const Item &item : *items)
                module.byName[prefix + item.name] = &item;
        }
        m_open += canonical;
        for (Declared &block : module.blocks) {
            if (block.typeName.isEmpty() && problems.isEmpty())
                follow(module, block);
        }
        m_open.removeLast();
        return &module;
    }

    Diagnostics problems;

private:
    void read(Module &module, const QString &path)
    {
        if (m_bytes > mostSourceBytes || m_blocks > mostBlocks)
            return;
        const Result<QByteArray> bytes = readUserFile(path);
        const Result<Item> file = bytes ? m_project.reader.read(*bytes, path) : bytes.diagnostics();
        problems += file.diagnostics();
        m_bytes += bytes ? bytes->size() : 0;
        for (const Item &item : file ? file->body : std::vector<Item>())
            sort(module, item, isOverride(QFileInfo(path).fileName()));
        if (file)
            module.file->comment = joinedComments(module.file->comment, file->comment);
        if (m_bytes > mostSourceBytes || m_blocks > mostBlocks) {
            problems +=
                Diagnostic::error("hcl-too-large",
                                  Tr::tr("The configuration is past the limit of %1 MiB or %L2 blocks.")
                                      .arg(mostSourceBytes >> 20)
                                      .arg(mostBlocks),
                                  Tr::tr("Import it in parts."), {path});
        }
    }

    void sort(Module &module, const Item &item, bool overrides)
    {
        static const QMap<QString, int> labelCounts{{"resource", 2}, {"data", 2},     {"ephemeral", 2},
                                                    {"module", 1},   {"variable", 1}, {"output", 1},
                                                    {"provider", 1}, {"check", 1}};
        const int labels = labelCounts.value(item.name, int(item.labels.size()));
        const auto blocks = m_project.reader.blocksOf(item, labels);
        if (!blocks) {
            problems += Diagnostic::error(
                "hcl-syntax",
                Tr::tr("\"%1\" must be a block with %n label(s).", nullptr, labels).arg(item.name.left(80)),
                Tr::tr("Correct it; \"terraform validate\" may say more."), item.place);
            return;
        }
        for (Item block : *blocks) {
            if (++m_blocks > mostBlocks)
                return;
            if (item.name == u"locals") {
                if (!block.body.empty())
                    block.body.front().comment = joinedComments(block.comment, block.body.front().comment);
                for (const Item &local : block.body) {
                    if (++m_blocks <= mostBlocks)
                        addNamed(module.locals, "local." + local.name, local, overrides);
                }
            } else if (item.name == u"variable" || item.name == u"output") {
                block.name = block.labels.takeFirst();
                addNamed(item.name == u"output" ? module.outputs : module.variables,
                         item.name + '.' + block.name, block, overrides);
            } else if (item.name == u"resource" || item.name == u"data" || item.name == u"module") {
                addBlock(module, block, overrides);
            } else {
                module.others.push_back(block);
            }
        }
    }

    bool isNew(const QString &address, const Item &item, bool overrides)
    {
        if (!m_seen.contains(address)) {
            m_seen[address] = item.place;
            return true;
        }
        if (!overrides) {
            problems += Diagnostic::error(
                "duplicate-key", Tr::tr("%1 is declared twice.").arg(address),
                Tr::tr("Remove this one, or the one at %1.").arg(m_seen[address].toString()), item.place);
        }
        return false;
    }

    void addNamed(std::vector<Item> &items, const QString &address, const Item &item, bool overrides)
    {
        if (isNew(address, item, overrides)) {
            items.push_back(item);
            return;
        }
        Item &earlier = *std::ranges::find(items, item.name, &Item::name);
        earlier.value = item.value;
        applyOverride(earlier, item);
    }

    void addBlock(Module &module, const Item &item, bool overrides)
    {
        const QString address =
            (item.name == u"resource" ? QString() : item.name + '.') + item.labels.join('.');
        if (!isNew(address, item, overrides)) {
            if (Declared *earlier = module.byAddress.value(address))
                applyOverride(earlier->item, item);
            return;
        }
        module.byAddress[address] = &module.blocks.emplace_back(Declared{
            address, item.name == u"module" ? QString() : item.labels.first(), item.name == u"data", item});
    }

    void follow(Module &module, Declared &call)
    {
        const Item *written = call.item.find("source");
        const QString source = wordOf(written ? written->value : nullptr);
        const QString folder = QDir::cleanPath(QDir(module.folder).filePath(source));
        if (source.isEmpty() || sourceFiles(QDir(folder)).isEmpty()) {
            call.whyLeftOut =
                source.startsWith('.')
                    ? Tr::tr("The folder that its source names has no Terraform files.")
                    : Tr::tr(
                          "Its source is no folder here, and an import fetches nothing. Copy the module into a folder, and name that.");
        } else if (m_open.contains(QFileInfo(folder).canonicalFilePath())) {
            call.whyLeftOut = Tr::tr("The module holds itself.");
        } else if (m_open.size() >= limits::moduleDepth) {
            call.whyLeftOut = Tr::tr("Modules are nested more than %1 deep here.").arg(limits::moduleDepth);
        } else {
            call.callee = load(folder);
            call.callee->callers.append({&module, &call});
        }
    }

    Project &m_project;
    QHash<QString, Module *> m_loaded;
    QHash<QString, SourceLocation> m_seen; ///< In the module that is being read.
    QStringList m_open;
    qint64 m_bytes = 0;
    qsizetype m_blocks = 0;
};

} // namespace

Status loadModules(Project &project, const QString &folder)
{
    if (!QFileInfo(folder).isDir() || sourceFiles(QDir(folder)).isEmpty()) {
        return Diagnostic::error("no-configuration",
                                 QFileInfo(folder).isDir()
                                     ? Tr::tr("This folder has no .tf, .tf.json or .tofu file.")
                                     : Tr::tr("This is not a folder."),
                                 Tr::tr("Name the folder in which you run \"terraform apply\"."), {folder});
    }
    Loader loader(project);
    loader.load(folder);
    return hasErrors(loader.problems) ? Status(loader.problems) : Status(Done{});
}

} // namespace sw::convert::terraform
