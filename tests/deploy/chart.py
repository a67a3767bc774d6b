"""The chart as Helm renders it, and a container's settings as a worker would read them."""

import json

import yaml

from siftline.settings.load import load_settings
from tests.deploy.tools import CHART, IMAGE_VARIABLES, run


class Release:
    def __init__(self, values=None, *flags, name="siftline"):
        arguments = ["template", name, CHART, "--namespace=trust", *flags, "--values=-"]
        self.text = run("helm", *arguments, input=json.dumps(values or {}))
        self.objects = [each for each in yaml.safe_load_all(self.text) if each]

    def all(self, *kinds):
        return [each for each in self.objects if each["kind"] in kinds]

    def one(self, kind, component):
        label = "app.kubernetes.io/component"
        (found,) = [each for each in self.all(kind) if each["metadata"]["labels"][label] == component]
        return found

    def pod(self, component):
        return self.one("Job" if component == "topics" else "Deployment", component)["spec"]["template"][
            "spec"
        ]

    def container(self, component):
        (container,) = self.pod(component)["containers"]
        return container

    def variables(self, component):
        """A value from a Secret is given as SECRET/KEY."""
        entries = self.container(component)["env"]
        variables = {
            each["name"]: each["value"]
            if "value" in each
            else "{name}/{key}".format_map(each["valueFrom"]["secretKeyRef"])
            for each in entries
        }
        assert len(variables) == len(entries)
        return variables

    def settings(self, component):
        return load_settings(environ=IMAGE_VARIABLES | self.variables(component))

    def mounts(self, component):
        """Each mount's path, with its volume."""
        volumes = {volume["name"]: volume for volume in self.pod(component)["volumes"]}
        return {
            each["mountPath"]: volumes[each["name"]] for each in self.container(component)["volumeMounts"]
        }
