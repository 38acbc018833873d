#pragma once

#include "model/convert/export/Export.h"
#include "model/convert/export/Exporter.h"
#include "model/convert/export/HclBlock.h"
#include "model/convert/export/ProviderTypes.h"

namespace sw::convert {

class TerraformExporter : public Exporter {
public:
    TerraformExporter(const Inputs &inputs, QString path, const LiveObjects &live)
        : Exporter(inputs), m_path(std::move(path)), m_live(live)
    {
    }

private:
    // TerraformCode.cpp
    QString code(const Value &value);
    QString textCode(const Value &value);
    QString reference(const Placeholder &placeholder);
    QString dataSource(const Lookup &lookup);
    /// For a field that takes a name or an ID: the code of the `id` or `name` of what it names.
    QString catalogEntry(const QString &kind, const Value &value, const QString &attribute,
                         const QString &region);
    bool isId(const Value &value) const;
    static QString variableName(const QString &name);
    static QString typeOf(const Instance &instance);
    static QString addressOf(const FlatObject &object) { return typeOf(object.instance) + '.' + object.key; }

    // TerraformExport.cpp
    void begin(const FlatObject &object) override;
    void addField(const FlatObject &object, const QString &key, const Value &value) override;
    bool addServerField(const QString &key, const Value &value);
    bool addNetworkingField(const FlatObject &object, const QString &key, const Value &value);
    bool addRandomField(const FlatObject &object, const QString &key, const Value &value);
    void addBlocks(const QString &name, const Value &records);
    void addLifecycle(const FlatObject &object, bool isImported);
    void end(const FlatObject &object, const QList<int> &awaited) override;
    void addOutput(const FlatOutput &output) override;
    HclBlock variableBlock(const Variable &variable);
    QByteArray document() override;

    // TerraformImports.cpp
    /// The code of the ID by which the provider imports the object; empty if it is not live.
    QString importId(const FlatObject &object);

    QString m_path;
    const LiveObjects &m_live;
    const ProviderType *m_type = nullptr;
    HclBlock m_block;
    std::list<HclBlock> m_companions; ///< Further resources for the one being written.
    std::list<HclBlock> m_data;
    std::list<HclBlock> m_resources;
    std::list<HclBlock> m_imports;
    std::list<HclBlock> m_outputs;
    QHash<QString, QString> m_dataAddresses; ///< By a lookup's key.
    std::vector<std::pair<HclBlock *, QList<int>>> m_waiting;
};

} // namespace sw::convert
