import { memo, type ReactNode } from 'react';
import type { Region } from '../../engine/status';
import { Body } from '../status/Body';

interface AimProps {
  regions: Region[];
  fourLegged?: boolean;
  location: string;
}

/** On a phone the pad covers the chart, so it shows the location itself. No digit redraws it. */
export const Aim = memo(function Aim({ regions, fourLegged, location }: AimProps): ReactNode {
  return (
    <Body
      small
      regions={regions.map(({ id, parts }) => ({ id, parts }))}
      fourLegged={fourLegged}
      lit={location}
      className="-my-1 mr-1 h-[56px] w-[27px] shrink-0 max-[22rem]:hidden"
    />
  );
});
