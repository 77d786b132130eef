//! The devices that the profiles describe.

use level_zero_sys::*;

use crate::device::Device;
use crate::handle::Ref;
use crate::opencl::Cpu;
use crate::options::Profile;

const SUB_DEVICES: u32 = 2;
const PONTE_VECCHIO_ID: u32 = 0x0bd5;

pub fn devices(cpu: &Cpu) -> Vec<Ref<Device>> {
    let two = Profile::TwoDevices.is_on() || Profile::Peers.is_on();
    (0..=usize::from(two))
        .map(|index| Ref::create(root(cpu, index)))
        .collect()
}

fn root(cpu: &Cpu, index: usize) -> Device {
    let mut root = device(cpu, index);
    if Profile::SubDevices.is_on() {
        root.properties.numSlices = SUB_DEVICES;
        for id in 0..SUB_DEVICES {
            let mut part = device(cpu, index);
            part.properties.flags |= ZE_DEVICE_PROPERTY_FLAG_SUBDEVICE;
            part.properties.subdeviceId = id;
            part.properties.uuid.id[ZE_MAX_DEVICE_UUID_SIZE as usize - 2] = b'0' + id as u8;
            part.budget = root.budget.clone();
            root.sub_devices.push(Ref::create(part));
        }
    }
    root
}

fn device(cpu: &Cpu, root: usize) -> Device {
    let mut device = Device::discrete(cpu);
    device.root = root;
    device.properties.uuid.id[ZE_MAX_DEVICE_UUID_SIZE as usize - 1] += root as u8;
    if Profile::Integrated.is_on() {
        device.properties.flags |= ZE_DEVICE_PROPERTY_FLAG_INTEGRATED;
    }
    if Profile::Peers.is_on() {
        let access = &mut device.memory_access;
        access.sharedCrossDeviceAllocCapabilities = access.sharedSingleDeviceAllocCapabilities;
    }
    if Profile::ComputeSlices.is_on() {
        device.properties.deviceId = PONTE_VECCHIO_ID;
        device.queue_groups[0].numQueues = 2;
    }
    if Profile::CopyEngines.is_on() {
        // A main engine and a group of link engines, with the short patterns that those allow.
        let group = |queues, pattern_size| ze_command_queue_group_properties_t {
            flags: ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY,
            maxMemoryFillPatternSize: pattern_size,
            numQueues: queues,
            ..Default::default()
        };
        device.queue_groups.extend([group(1, 4), group(2, 1)]);
    }
    device
}
